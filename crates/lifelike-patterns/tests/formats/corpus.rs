//! LifeWiki's collection, from the folder that `LIFELIKE_CORPUS` names.

use lifelike_oracle::harness::{corpus, corpus_table};
use lifelike_patterns::file::{self, Format};
use lifelike_patterns::{Rule, RuleSpec, apgcode};

#[test]
#[ignore = "needs the corpus: set LIFELIKE_CORPUS"]
fn every_lifewiki_file_loads_and_survives_each_format() {
    for row in corpus_table("lifewiki.tsv") {
        let [name, _, population, .., code] = &row[..] else {
            panic!("short row: {row:?}");
        };
        let snapshot = file::read(corpus("lifewiki").join(name)).unwrap();
        assert_eq!(snapshot.population().to_string(), *population, "{name}");
        let is_plain_life = snapshot.spec() == RuleSpec::from(Rule::life());
        let bounds = snapshot.pattern().unwrap().bounding_box();
        let is_vast = bounds.is_some_and(|rect| rect.width() * rect.height() > 1 << 22);
        for format in crate::FORMATS {
            if is_vast && format == Format::Plaintext {
                continue;
            }
            let text = match file::to_string(&snapshot, format) {
                Err(_) if !is_plain_life && !matches!(format, Format::Rle | Format::Macrocell) => {
                    continue;
                }
                written => written.unwrap_or_else(|error| panic!("{name}: {error}")),
            };
            let again = file::parse(&text).unwrap();
            assert_eq!(again.pattern(), snapshot.pattern(), "{name}, {format:?}");
            assert_eq!(again.spec(), snapshot.spec(), "{name}, {format:?}");
        }
        if code.starts_with("xs") {
            let still = snapshot.into_pattern().unwrap();
            assert_eq!(
                apgcode::to_string(&[still], (0, 0)).unwrap(),
                *code,
                "{name}"
            );
        } else if code.starts_with('x') {
            assert_eq!(apgcode::parse(code).unwrap().warnings(), [], "{name}");
        }
    }
}
