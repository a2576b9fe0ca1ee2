//! LifeWiki's collection, from the folder that `LIFELIKE_CORPUS` names.

use std::path::PathBuf;
use std::{env, fs};

use lifelike::{ParseErrorKind, RuleErrorKind, rle};

use crate::read;

/// Whether the rule has no suffix, or that of a torus or box with two plain sizes.
fn has_plain_grid(rule: &str) -> bool {
    rule.split_once(':').is_none_or(|(_, grid)| {
        let mut sizes = grid[1..].split(',').map(str::parse::<u32>);
        grid.starts_with(['T', 't', 'P', 'p']) && sizes.all(|size| size.is_ok_and(|size| size > 0))
    })
}

#[test]
#[ignore = "needs the corpus: set LIFELIKE_CORPUS"]
fn every_lifewiki_file_loads_or_is_refused_for_its_grid() {
    let folder = PathBuf::from(env::var_os("LIFELIKE_CORPUS").expect("LIFELIKE_CORPUS is set"));
    let table = fs::read_to_string(folder.join("lifewiki.tsv")).unwrap();
    let (mut loaded, mut refused) = (0, 0);
    for row in table.lines().skip(1) {
        let [file, rule, population, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("short row: {row}");
        };
        match rle::parse_bytes(&fs::read(folder.join("lifewiki").join(file)).unwrap()) {
            Ok(snapshot) => {
                assert!(has_plain_grid(rule), "{file}");
                assert_eq!(snapshot.population().to_string(), population, "{file}");
                assert_eq!(
                    read(&rle::to_string(&snapshot).unwrap()),
                    snapshot,
                    "{file}"
                );
                loaded += 1;
            }
            Err(error) => {
                let by_name = matches!(
                    error.kind(),
                    ParseErrorKind::Rule(cause) if cause.kind() == RuleErrorKind::Unsupported
                );
                assert!(by_name && !has_plain_grid(rule), "{file}: {error}");
                refused += 1;
            }
        }
    }
    println!("{loaded} loaded, {refused} refused");
    assert!(loaded > refused);
}
