use serde_json::json;

use crate::shell::Shell;

#[test]
fn lists_the_objects_by_name() {
    assert_eq!(
        Shell::new().run("fate 3o$bo!").answer(),
        "outcome     settles\nlifespan    9\npopulation  12\nperiod      2\nrule        B3/S23\n\n     4  Blinker  xp2_7\n"
    );
}

#[test]
fn every_outcome_is_an_answer() {
    let shell = Shell::new();
    for (arguments, expected) in [
        ("glider", json!(["settles", 0, "5", 4, {"xq4_153": 1}])),
        ("glider --torus 24x24", json!(["settles", 0, "5", 96, null])),
        ("diehard", json!(["dies", 130, "0", 1, {}])),
        (
            "acorn --limit 100",
            json!(["unknown", null, null, null, null]),
        ),
        ("o! --rule B1/S", json!(["grows", null, null, null, null])),
    ] {
        let answer = shell.json(&format!("fate {arguments}"));
        let keys = ["outcome", "lifespan", "population", "period", "objects"];
        assert_eq!(json!(keys.map(|key| &answer[key])), expected, "{arguments}");
    }
}
