//! What Lifelike 0.1.0 saved still means what it meant. It wrote every file in `tests/stored`, and
//! the table there of what each becomes.

use std::fs;
use std::path::{Path, PathBuf};

use lifelike::{Snapshot, Universe, file};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/stored")
        .join(name)
}

/// Reads a file, after the changelog's upgrade step if it needs one.
fn read(name: &str) -> Snapshot {
    let text = || fs::read_to_string(path(name)).unwrap();
    match name {
        _ if name.starts_with("b0-") && !name.ends_with(".mc") => {
            file::parse(&format!("#CXRLE Background=dead\n{}", text())).unwrap()
        }
        "hexagonal-map.rle" => file::parse(&text().replace("ZmmQ", "ZmmQ/2")).unwrap(),
        _ => file::read(path(name)).unwrap(),
    }
}

#[test]
fn every_file_runs_as_it_did() {
    let table = fs::read_to_string(path("after-7-generations.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let name = row.split('\t').next().unwrap();
        let snapshot = read(name);
        assert_eq!(snapshot.warnings(), [], "{name}");
        let mut universe = Universe::from_snapshot(&snapshot).unwrap();
        universe.advance(7).unwrap();
        let (generation, population) = (universe.generation(), universe.population());
        let (width, height) = universe.size();
        assert_eq!(
            format!("{name}\t{generation}\t{population}\t{width}\t{height}"),
            row
        );
    }
    assert_eq!(table.lines().count(), 31);
}

#[test]
fn every_format_gives_back_the_cells_and_the_notes() {
    let first = read("life.rle");
    assert_eq!(first.name(), Some("Acorn 7"));
    assert_eq!(first.author(), Some("Charles Corderman"));
    assert_eq!(first.comments(), ["Settles at 5206."]);
    for name in [
        "life.rle.gz",
        "life.mc",
        "life.mc.gz",
        "life.cells",
        "life.lif",
        "life_106.lif",
    ] {
        assert_eq!(read(name), first, "{name}");
    }
    for name in [
        "b0-start",
        "b0-plane",
        "b0-torus",
        "b0-flashing-torus",
        "hexagonal-map",
    ] {
        assert_eq!(
            read(&format!("{name}.rle")),
            read(&format!("{name}.mc")),
            "{name}"
        );
    }
}

#[test]
fn a_b0_file_that_could_be_gollys_says_how_it_was_read() {
    for name in ["b0-start.rle", "b0-torus.rle", "b0-flashing-torus.rle"] {
        let warning = file::read(path(name)).unwrap().warnings()[0].to_string();
        assert!(warning.contains("`#CXRLE Background=dead`"), "{warning}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn the_serde_form_of_a_snapshot_is_unchanged() {
    let text = r#"{"rule":"B01367/S1348","generation":"3","background":false,"name":"Bar",
        "author":"","comments":["Three cells."],"cells":[[4,-2,7,1]]}"#;
    let expected = "#CXRLE Pos=4,-2 Gen=3 Background=dead\n#N Bar\n#C Three cells.\n\
        x = 3, y = 1, rule = B01367/S1348\n3o!";
    let stored: Snapshot = serde_json::from_str(text).unwrap();
    assert_eq!(stored, file::parse(expected).unwrap());
}
