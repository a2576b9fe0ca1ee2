use serde_json::json;

use crate::shell::Shell;

#[test]
fn a_saved_parent_becomes_the_pattern() {
    let shell = Shell::new();
    assert_eq!(
        shell.json("parent glider -g 2 -o parent.rle")["verdict"],
        "found"
    );
    assert_eq!(
        shell
            .run("run parent.rle -g 2 -o -")
            .answer()
            .lines()
            .last(),
        shell.run("run glider -g 0 -o -").answer().lines().last()
    );
    assert_eq!(
        shell.run("parent glider -g 2 -o -").answer(),
        shell.read("parent.rle")
    );
}

#[test]
fn minimizes() {
    let answer = Shell::new().json("parent block --minimize");
    assert_eq!(
        json!([answer["population"], answer["minimal"]]),
        json!(["3", true])
    );
}

#[test]
fn every_verdict_is_an_answer() {
    let shell = Shell::new();
    for (arguments, expected) in [
        ("o! --rule B/S", json!(["orphan", null])),
        ("o! --torus 1x1", json!(["no parent", null])),
        ("o! --margin 0", json!(["unknown", "margin"])),
        ("pulsar -g 8 --time-limit 0.1", json!(["unknown", "time"])),
    ] {
        let answer = shell.json(&format!("parent {arguments} -o parent.rle"));
        assert_eq!(
            json!([answer["verdict"], answer["limit"]]),
            expected,
            "{arguments}"
        );
        assert!(!shell.path("parent.rle").exists());
    }
}

#[test]
fn refusals_name_their_cause() {
    let shell = Shell::new();
    for (arguments, status, cause) in [
        ("--rule /2/3", 1, "two-state"),
        ("--torus 1000x1000", 1, "32768"),
        ("-g 0", 2, "--generations"),
        ("--time-limit nan", 2, "seconds"),
        ("-o - --json", 2, "standard output"),
    ] {
        let message = shell
            .run(&format!("parent glider {arguments}"))
            .failure(status);
        assert!(message.contains(cause), "{message}");
    }
}
