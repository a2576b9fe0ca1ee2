use serde_json::json;

use crate::shell::Shell;

#[test]
fn reports_in_text() {
    assert_eq!(
        Shell::new().run("identify glider --torus 24x24").answer(),
        "kind    spaceship\nperiod  4\nshift   1, 1\nrule    B3/S23:T24,24\n"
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
        ("gosper-glider-gun", json!(["unknown", null, null])),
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
