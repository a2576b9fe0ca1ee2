use serde_json::json;

use crate::shell::Shell;

#[test]
fn reports_in_text() {
    assert_eq!(
        Shell::new().run("identify glider --torus 24x24").answer(),
        "\
name            Glider
kind            spaceship
period          4
shift           1, 1
speed           c/4 diagonal
apgcode         xq4_153
min_population  5
max_population  5
width           3
height          3
heat            4.00
mod             2
symmetry        C1
min_rule        B3/S23
max_rule        B3678/S0235678
rule            B3/S23:T24,24
"
    );
}

#[test]
fn every_kind_is_an_answer() {
    let shell = Shell::new();
    for (arguments, expected) in [
        ("block", json!(["still life", 1, [0, 0]])),
        ("pulsar", json!(["oscillator", 3, [0, 0]])),
        ("3o$o$bo!", json!(["spaceship", 4, [-1, -1]])),
        ("glider --limit 4", json!(["spaceship", 4, [1, 1]])),
        ("glider --limit 3", json!(["unknown", null, null])),
        ("2o$o!", json!(["unknown", null, null])),
        ("2o!", json!(["empty", null, null])),
        ("b!", json!(["empty", null, null])),
    ] {
        let answer = shell.json(&format!("identify {arguments} --torus 24x24"));
        let found = json!([answer["kind"], answer["period"], answer["shift"]]);
        assert_eq!(found, expected, "{arguments}");
        assert_eq!(answer["reason"].is_string(), answer["period"].is_null());
    }
}

#[test]
fn the_plane_is_the_default() {
    let shell = Shell::new();
    for (arguments, expected) in [
        ("pulsar", json!(["oscillator", 3, [0, 0]])),
        ("glider --limit 1e30", json!(["spaceship", 4, [1, 1]])),
        ("glider --engine hashlife", json!(["spaceship", 4, [1, 1]])),
        ("diehard", json!(["empty", null, null])),
        ("!", json!(["empty", null, null])),
        ("! --rule B0/S", json!(["oscillator", 2, [0, 0]])),
        ("gosper-glider-gun", json!(["gun", 30, [0, 0]])),
        ("space-rake", json!(["rake", 20, [10, 0]])),
        ("pufferfish", json!(["puffer", 12, [0, -6]])),
        ("r-pentomino --limit 1e30", json!(["unknown", null, null])),
        (
            "o! --rule B12/S1234 --limit 1e9",
            json!(["unknown", null, null]),
        ),
    ] {
        let answer = shell.json(&format!("identify {arguments}"));
        let found = json!([answer["kind"], answer["period"], answer["shift"]]);
        assert_eq!(found, expected, "{arguments}");
    }
}

#[test]
fn reads_what_run_writes() {
    let shell = Shell::new();
    let crashed = shell.run("run glider --rule Life:P9,9 -g 40 -o -").answer();
    let answer = shell.pipe(&crashed, "identify - --json").json();
    assert_eq!(answer["kind"], "still life");
    assert_eq!(answer["rule"], "B3/S23:P9,9");
}

#[test]
fn reports_measures_and_output() {
    let shell = Shell::new();
    let blinker = shell.json("identify 3o!");
    let found = [
        "name",
        "apgcode",
        "heat",
        "volatility",
        "mod",
        "max_population",
        "emits",
    ]
    .map(|key| &blinker[key]);
    assert_eq!(
        json!(found),
        json!(["Blinker", "xp2_7", 4.0, 0.8, 1, "3", null])
    );
    assert_eq!(
        shell.json("identify bi-gun")["emits"],
        json!({"xq4_153": 2})
    );
    assert!(
        shell
            .run("identify bi-gun")
            .answer()
            .contains("emits   2 x Glider\n")
    );
}
