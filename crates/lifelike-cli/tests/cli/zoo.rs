use serde_json::json;

use crate::shell::Shell;

#[test]
fn lists_every_pattern() {
    let shell = Shell::new();
    let list = shell.json("zoo");
    let patterns = list["patterns"].as_array().unwrap();
    assert!(patterns.len() >= 100);
    assert_eq!(shell.run("zoo").answer().lines().count(), patterns.len());
}

#[test]
fn every_listed_name_is_a_pattern() {
    let shell = Shell::new();
    for entry in shell.json("zoo")["patterns"].as_array().unwrap() {
        let name = entry["name"].as_str().unwrap();
        let output = shell.command("run -g 0 --json").arg(name).output().unwrap();
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout).expect(name);
        assert_eq!(answer["population"], entry["population"], "{name}");
    }
}

#[test]
fn lists_one_kind() {
    let shell = Shell::new();
    let list = shell.json("zoo --kind Still-Life");
    let patterns = list["patterns"].as_array().unwrap();
    assert!(!patterns.is_empty());
    assert!(patterns.iter().all(|entry| entry["kind"] == "still life"));
    assert!(
        shell
            .run("zoo --kind fish")
            .failure(2)
            .contains("spaceship")
    );
}

#[test]
fn shows_one_pattern() {
    let shell = Shell::new();
    let glider = shell.json("zoo glider");
    assert_eq!(glider["population"], "5");
    assert_eq!(glider["period"], 4);
    assert_eq!(glider["shift"], json!([1, 1]));
    assert!(glider["rle"].as_str().unwrap().contains("bo$2bo$3o!"));

    let picture = lifelike::zoo::find("glider").unwrap().pattern().to_string();
    assert!(shell.run("zoo glider").answer().contains(&picture));
}
