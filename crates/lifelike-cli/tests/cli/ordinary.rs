//! Files as people type and save them, against `tests/inputs/ordinary/expected.tsv`.

use std::fs;
use std::path::Path;

use crate::shell::{Outcome, Shell};

/// What some files' errors and warnings must say.
const MESSAGES: [(&str, &str); 5] = [
    ("coords-course-header.txt", "no pair of coordinates"),
    ("object.json", "rows of 0 and 1"),
    ("xlife-blocks.life", "Xlife file with named blocks"),
    ("xlife-include.life", "Xlife file with includes"),
    ("two-patterns.rle", "a second pattern"),
];

fn is_as_expected(outcome: &Outcome, expected: &str) -> bool {
    if expected == "error" {
        return outcome.status == Some(1) && outcome.stdout.is_empty();
    }
    let is_reported = |field: &str| {
        let mut lines = outcome.stdout.lines();
        lines.any(|line| line.split_whitespace().eq(field.split('=')))
    };
    outcome.status == Some(0) && expected.split(' ').all(is_reported)
}

#[test]
fn each_file_gives_its_result() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folder = crates.join("lifelike-patterns/tests/inputs/ordinary");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let (shell, mut faults) = (Shell::new(), Vec::new());
    for row in table.lines().skip(1) {
        let [name, options, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} should have four columns");
        };
        shell.write(name, fs::read(folder.join(name)).unwrap());
        let outcome = shell.run(&format!("run {name} {options}"));
        let message = MESSAGES.iter().find(|(file, _)| *file == name);
        let says_why = message.is_none_or(|(_, message)| outcome.stderr.contains(message));
        if !is_as_expected(&outcome, expected) || !says_why {
            faults.push(format!("{name}: expected {expected}: {outcome:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_run_resumes_from_what_it_showed() {
    let shell = Shell::new();
    for rule in [
        "B3/S23",
        "B36/S23:T9,7",
        "B3/S23:P6,6",
        "/2/3",
        "/2/3:T12,12",
        "B013568/S01",
        "B013568/S01:T8,8",
        "B0123478/S01234678:T8,8",
        "B/S",
    ] {
        let show = |generations| format!("run r-pentomino --rule {rule} --show -g {generations}");
        let shown = shell.run(&show(3)).answer();
        let resumed = shell.pipe(&shown, "run - --show -g 4").answer();
        assert_eq!(resumed, shell.run(&show(7)).answer(), "{rule}");
    }
}
