//! A sample of each kind of file that people bring, against `tests/inputs/expected.tsv`.

use std::fs;
use std::path::Path;

use lifelike_patterns::file::{self, Format};
use lifelike_patterns::{ParseError, ParseErrorKind, Snapshot};
use lifelike_universe::Universe;

/// Calls `check` with each row's file name, what reading it gives, and the row's other columns.
fn for_each_row(mut check: impl FnMut(&str, Result<Snapshot, ParseError>, &[&str])) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        let name = columns[0];
        let outcome = file::from_bytes(&fs::read(folder.join(name)).unwrap());
        if name.ends_with(".gz") && !cfg!(feature = "gzip") {
            assert_eq!(
                outcome.unwrap_err().kind(),
                &ParseErrorKind::NeedsGzipFeature
            );
        } else {
            check(name, outcome, &columns[1..]);
        }
    }
}

#[test]
fn each_file_loads_as_expected_or_fails_on_its_line() {
    for_each_row(|name, outcome, row| match (outcome, row) {
        (Ok(snapshot), ["ok", expected @ .., _, _]) => {
            let bounds = snapshot.pattern().unwrap().bounding_box();
            let (width, height) = bounds.map_or((0, 0), |rect| (rect.width(), rect.height()));
            let found = format!(
                "{} {} {width} {height}",
                snapshot.spec(),
                snapshot.population()
            );
            assert_eq!(found, expected.join(" "), "{name}");
        }
        (Err(error), ["error", .., note]) => {
            let place = error
                .line()
                .map_or("no line:".into(), |line| format!("line {line}:"));
            assert!(note.starts_with(&place), "{name}: {error}");
        }
        (outcome, _) => panic!("{name}: {outcome:?}"),
    });
}

#[test]
fn each_pattern_has_its_population_100_generations_later() {
    for_each_row(|name, outcome, row| {
        let expected = row[5];
        if expected != "-" {
            let mut universe = Universe::from_snapshot(&outcome.unwrap()).unwrap();
            universe.advance(100).unwrap();
            assert_eq!(universe.population().to_string(), expected, "{name}");
        }
    });
}

#[test]
fn each_pattern_survives_every_format_that_takes_it() {
    for_each_row(|name, outcome, _| {
        let Ok(snapshot) = outcome else { return };
        for format in crate::FORMATS {
            match file::to_string(&snapshot, format) {
                Ok(text) if format == Format::Life106 => {
                    let again = file::parse(&text).unwrap();
                    assert_eq!(again.pattern(), snapshot.pattern(), "{name}\n{text}");
                }
                Ok(text) => assert_eq!(file::parse(&text).unwrap(), snapshot, "{name}\n{text}"),
                Err(error) => {
                    let holds_all = matches!(format, Format::Rle | Format::Macrocell);
                    assert!(!holds_all, "{name}: {error}");
                }
            }
        }
    });
}
