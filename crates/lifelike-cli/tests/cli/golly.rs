//! Golly's pattern collection, run by the command and by `bgolly`, which must be on the path.
//! `LIFELIKE_GOLLY` is the folder that holds `Patterns/` and `Rules/`, if not Debian's.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use lifelike::{Count, Snapshot, file};
use rayon::prelude::*;

use crate::shell::Shell;

/// Even, because only then does Golly show the true cells of a B0 rule without S8.
const GENERATIONS: u64 = 256;
const REFUSED: [&str; 5] = ["Larger than Life", "rule table", "Wolfram", "MCell", "zip"];
/// Above this, a pattern goes through macrocell only.
const MAX_LISTED_CELLS: u64 = 200_000;

type Verdict<T = ()> = Result<T, String>;

fn home() -> PathBuf {
    env::var_os("LIFELIKE_GOLLY").map_or("/usr/share/golly".into(), PathBuf::from)
}

/// Every file but the Lua scripts, which are programs.
fn pattern_files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| pattern_files(entry.unwrap().path()))
            .collect();
    }
    Vec::from_iter((path.extension() != Some("lua".as_ref())).then_some(path))
}

fn lifelike(shell: &Shell, input: &str, generations: u64, output: &str) -> Verdict<Snapshot> {
    let outcome = shell.run(&format!(
        "run {input} -g {generations} --threads 1 -o {output}"
    ));
    match outcome.status {
        Some(0) => file::read(shell.path(output)).map_err(|error| error.to_string()),
        _ => Err(outcome.stderr),
    }
}

/// What bgolly makes of a file that holds `start`, and the population that it prints.
fn bgolly(
    shell: &Shell,
    input: &str,
    start: &Snapshot,
    generations: u64,
) -> Verdict<(Snapshot, String)> {
    let is_history = shell
        .read_bytes(input)
        .windows(13)
        .any(|text| text == b"= LifeHistory");
    let (algorithm, output) = match start.rule() {
        _ if is_history => ("RuleLoader", "golly.mc"),
        rule if rule.states() > 2 => ("Generations", "golly.mc"),
        rule if rule.has_b0() => ("QuickLife", "golly.rle"),
        _ => ("HashLife", "golly.mc"),
    };
    let end = match generations {
        0 => Count::ZERO, // whether or not it has understood the file's generation
        _ => start.generation().clone() + &Count::from(generations),
    };
    let output = shell.path(output);
    fs::write(&output, "").unwrap();
    let outcome = Command::new("bgolly")
        .args([
            "-a",
            algorithm,
            "-m",
            &end.to_string(),
            "-i",
            &generations.max(1).to_string(),
        ])
        .args([
            Path::new("-s"),
            &home().join("Rules/"),
            Path::new("-o"),
            &output,
            &shell.path(input),
        ])
        .output()
        .expect("bgolly is installed");
    let printed = String::from_utf8_lossy(&outcome.stdout);
    let result = file::read(output).map_err(|error| format!("{error}; bgolly said {printed}"))?;
    let last = printed.lines().rev().find_map(|line| line.split_once(": "));
    let population = match last {
        // Golly counts History's markers too.
        Some((_, population)) if !is_history => population.replace(',', ""),
        _ => result.population().to_string(),
    };
    Ok((result, population))
}

/// Compares rule, grid, states and position, as trees if they are large.
fn same(ours: &Snapshot, (theirs, population): (Snapshot, String), has_position: bool) -> Verdict {
    let bare = |snapshot: &Snapshot| {
        let snapshot = snapshot.clone().with_name("").with_author("");
        snapshot.with_comments([""; 0]).with_generation(0_u64)
    };
    // bgolly writes a position only in macrocell, which it lacks for B0.
    let cells_agree = match has_position && !ours.rule().has_b0() {
        true => bare(ours) == bare(&theirs),
        false => ours
            .pattern()
            .unwrap()
            .same_shape(&theirs.pattern().unwrap()),
    };
    // It rounds populations of ten digits or more.
    let counts_agree = population.contains('e') || ours.population().to_string() == population;
    if cells_agree && counts_agree && ours.spec() == theirs.spec() {
        return Ok(());
    }
    let describe =
        |snapshot: &Snapshot| format!("{} cells under {}", snapshot.population(), snapshot.spec());
    Err(format!(
        "we have {}, and bgolly {} (it prints {population})",
        describe(ours),
        describe(&theirs)
    ))
}

/// The formats that bgolly read our copy of the file in: none if the file is rightly refused.
fn compare(path: &Path) -> Verdict<Vec<&'static str>> {
    let shell = Shell::new();
    shell.write("given", fs::read(path).unwrap());
    let start = match lifelike(&shell, "given", 0, "start.mc") {
        Ok(start) => start,
        Err(error) => {
            let cause = error.lines().next().unwrap_or_default().to_lowercase();
            let is_named = REFUSED
                .iter()
                .any(|name| cause.contains(&name.to_lowercase()));
            return if is_named { Ok(Vec::new()) } else { Err(error) };
        }
    };
    let end = lifelike(&shell, "given", GENERATIONS, "end.mc")?;
    same(&end, bgolly(&shell, "given", &start, GENERATIONS)?, true)?;

    let mut formats = Vec::new();
    for name in [
        "a.mc",
        "a.mc.gz",
        "a.rle",
        "a.rle.gz",
        "a.cells",
        "a.lif",
        "a_106.lif",
    ] {
        let is_tree = name.contains(".mc");
        let is_picture = name == "a.cells" || name == "a.lif";
        let fits = match is_tree {
            true => !end.rule().has_b0(),
            false => end.population() <= MAX_LISTED_CELLS && (!is_picture || is_narrow(&end)),
        };
        if !fits {
            continue;
        }
        match file::write(shell.path(name), &end) {
            Err(lifelike::WriteError::Rule { .. }) => continue,
            written => written.map_err(|error| format!("{name}: {error}"))?,
        }
        bgolly(&shell, name, &file::read(shell.path(name)).unwrap(), 0)
            .and_then(|read| same(&end, read, is_tree || name.contains(".rle")))
            .map_err(|error| format!("written as {name}: {error}"))?;
        formats.push(name);
    }
    Ok(formats)
}

/// bgolly cuts long lines of text in two.
fn is_narrow(snapshot: &Snapshot) -> bool {
    let bounds = snapshot.pattern().unwrap().bounding_box();
    bounds.is_none_or(|bounds| bounds.width().max(bounds.height()) <= 2000)
}

#[test]
#[ignore = "needs bgolly and Golly's patterns"]
fn gollys_collection_agrees_with_bgolly_or_is_refused_by_name() {
    let files = pattern_files(home().join("Patterns"));
    let verdicts: Vec<_> = files.par_iter().map(|path| compare(path)).collect();
    let faults: String = (files.iter().zip(&verdicts))
        .filter_map(|(path, verdict)| {
            Some(format!("{}: {}\n", path.display(), verdict.as_ref().err()?))
        })
        .collect();
    let agreed: Vec<_> = verdicts
        .iter()
        .flatten()
        .filter(|formats| !formats.is_empty())
        .collect();
    println!("{} of {} files agree", agreed.len(), files.len());
    assert!(faults.is_empty(), "{faults}");
    // A family that we run, mistaken for a rule table, would pass as refused. The count is
    // that of Golly 3.3.
    assert!(agreed.len() >= 207, "only {} files ran", agreed.len());
    assert!(
        agreed.iter().any(|formats| formats.len() == 7),
        "a format was never tried"
    );
}
