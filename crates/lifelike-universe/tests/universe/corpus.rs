//! LifeWiki's collection, from the folder that `LIFELIKE_CORPUS` names.

use std::fs;

use lifelike_oracle::harness::{corpus, corpus_table};
use lifelike_patterns::file;
use lifelike_universe::Universe;

use crate::ENGINES;

#[test]
#[ignore = "needs the corpus: set LIFELIKE_CORPUS"]
fn every_lifewiki_file_has_its_population_after_100_generations() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for row in corpus_table("lifewiki.tsv") {
        let [name, _, _, expected, ..] = &row[..] else {
            panic!("short row: {row:?}");
        };
        // The formats' own corpus test decides which files may be refused.
        let bytes = fs::read(corpus("lifewiki").join(name)).unwrap();
        let Ok(snapshot) = file::from_bytes(&bytes) else {
            continue;
        };
        for engine in ENGINES {
            let mut universe = Universe::from_snapshot(&snapshot).unwrap();
            universe.set_engine(engine);
            universe.advance(100).unwrap();
            let found = universe.population().to_string();
            if found != *expected {
                wrong.push(format!("{name} on {engine}: {found}, not {expected}"));
            }
        }
        checked += 1;
    }
    println!("{checked} files checked");
    assert!(checked > 0 && wrong.is_empty(), "{wrong:#?}");
}
