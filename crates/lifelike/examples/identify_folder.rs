//! Says what each pattern file in a folder is: `cargo run --example identify_folder FOLDER`.

use std::path::Path;
use std::{env, fs, io};

use lifelike::{Result, Universe, file, identify};

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).unwrap_or(".".into());
    report(folder.as_ref(), &mut io::stdout())
}

fn report(folder: &Path, out: &mut impl io::Write) -> Result<()> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths.iter().filter(|path| path.is_file()) {
        let verdict = describe(path).unwrap_or_else(|error| error.to_string());
        writeln!(out, "{:?}: {verdict}", path.file_name().unwrap_or_default())?;
    }
    Ok(())
}

fn describe(path: &Path) -> Result<String> {
    let snapshot = file::read(path)?;
    let identity = identify(&Universe::from_snapshot(&snapshot)?, 100)?;
    let (spec, cells) = (snapshot.spec(), snapshot.population());
    // Anyone may have written the name, and `{:?}` escapes its control characters.
    let name = snapshot
        .name()
        .map_or("no name".into(), |name| format!("{name:?}"));
    Ok(format!("{name}, {cells} cells in {spec}: {identity}"))
}

#[test]
fn every_file_gets_a_line_of_plain_text() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(
        folder.path().join("a.rle"),
        "#N Red\x1b[31m\nx = 3, y = 1\n3o!",
    )?;
    fs::write(folder.path().join("b.rle"), "x = 3, y = 1\n2o?!")?;
    fs::create_dir(folder.path().join("c"))?;

    let mut out = Vec::new();
    report(folder.path(), &mut out)?;
    let lines = Vec::from_iter(io::BufRead::lines(&out[..]).map(Result::unwrap));
    let blinker = r#""a.rle": "Red\u{1b}[31m", 3 cells in B3/S23: oscillator, period 2 (Blinker)"#;
    assert_eq!((lines.len(), &*lines[0]), (2, blinker));
    assert!(lines[1].contains("line 2, column 3"), "{}", lines[1]);
    Ok(())
}
