//! Apgcodes, and the splitting of ash.

use lifelike_analysis::{Universe, apgcode, fate, objects, period_and_shift};
use lifelike_cells::Symmetry;
use lifelike_oracle::harness::{corpus, corpus_table};
use lifelike_patterns::apgcode;
use lifelike_patterns::file;

use crate::fate::{cells, life, named, plane};

fn codes(universe: &Universe) -> Option<Vec<String>> {
    let found = objects(universe, 1000).unwrap()?;
    Some(found.iter().map(|each| each.apgcode().into()).collect())
}

fn decoded(code: &str) -> Universe {
    Universe::from_snapshot(&apgcode::parse(code).unwrap()).unwrap()
}

#[test]
fn published_codes_in_every_phase_and_orientation() {
    for (name, code) in [
        ("block", "xs4_33"),
        ("beehive", "xs6_696"),
        ("blinker", "xp2_7"),
        ("toad", "xp2_7e"),
        ("beacon", "xp2_318c"),
        ("glider", "xq4_153"),
        ("lightweight spaceship", "xq4_6frc"),
        ("pentadecathlon", "xp15_4r4z4r4"),
    ] {
        for symmetry in Symmetry::ALL {
            let mut universe = plane(named(name).transformed(symmetry), "B3/S23");
            for _ in 0..15 {
                assert_eq!(apgcode(&universe, 100).unwrap(), code);
                assert_eq!(codes(&universe).unwrap(), [code]);
                universe.step().unwrap();
            }
        }
    }
}

#[test]
fn pseudo_objects_split_and_dependent_parts_do_not() {
    assert_eq!(codes(&life("2ob2o$2ob2o!")).unwrap(), ["xs4_33"; 2]);
    let traffic_light = life("2b3o2$o5bo$o5bo$o5bo2$2b3o!");
    assert_eq!(codes(&traffic_light).unwrap(), ["xp2_7"; 4]);
    assert_eq!(codes(&life("2o$o2bo$2b2o!")).unwrap(), ["xs6_39c"]);
    assert_eq!(codes(&life("2o$2o2$4o$o2bo!")).unwrap().len(), 1);
    assert_eq!(codes(&life("2o$o!")), None);
}

#[test]
fn a_hexagonal_rule_lacks_the_square_s_mirrors() {
    let code = |text| apgcode(&plane(cells(text), "B/S012H"), 1).unwrap();
    assert_eq!(code("2o!"), code("o$o!"));
    assert_ne!(code("o$bo!"), code("bo$o!"));
}

#[test]
fn a_soup_becomes_a_period_46_oscillator() {
    // SHA-256 of `n_GcpqZ62YqD3310086454`.
    let digest = "b90b46963cc73373b49099cb5bb6a2fb28891d5a97e584f64b3791beab4f767d";
    let row = |y: usize| u16::from_str_radix(&digest[4 * y..][..4], 16).unwrap();
    let all = (0..16_u32).flat_map(|y| (0..16_u32).map(move |x| (x, y)));
    let live = all.filter(|&(x, y)| row(y as usize) << x >> 15 == 1);
    let mut soup = plane(live.collect(), "B3/S23");
    assert_eq!(soup.population(), 138);
    let code = "xp46_033y133zzzckgsxsgkczydciczy4ccy0222";
    let ending = fate(&soup, 10_000).unwrap();
    assert!(ending.lifespan().unwrap() <= 1000);
    assert_eq!(ending.period(), Some(46));
    soup.advance(1000).unwrap();
    assert_eq!(apgcode(&soup, 100).unwrap(), code);
}

#[test]
#[ignore = "needs LIFELIKE_CORPUS"]
fn catagolue_s_commonest_objects_stay_whole() {
    let rows = corpus_table("catagolue-top-500.tsv");
    assert_eq!(rows.len(), 500);
    // The two `yl` codes are switch engines, which grow and have no cells in their codes.
    for code in rows
        .iter()
        .map(|row| &*row[0])
        .filter(|code| code.starts_with('x'))
    {
        let mut universe = decoded(code);
        for _ in 0..4 {
            assert_eq!(codes(&universe).unwrap(), [code]);
            universe.step().unwrap();
        }
    }
}

#[test]
#[ignore = "needs LIFELIKE_CORPUS"]
fn lifewiki_s_periods_shifts_and_codes() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for row in corpus_table("lifewiki.tsv")
        .iter()
        .filter(|row| row[4] != "-")
    {
        let snapshot = file::read(corpus("lifewiki").join(&row[0])).unwrap();
        let universe = Universe::from_snapshot(&snapshot).unwrap();
        let found = period_and_shift(&universe, 10_000).map(|cycle| {
            let (period, (dx, dy)) = (cycle.period(), cycle.shift());
            let code = apgcode(&universe, period).unwrap_or_else(|error| error.to_string());
            [period.to_string(), dx.to_string(), dy.to_string(), code]
        });
        let known = if row[7] == "-" { 3 } else { 4 };
        if !found
            .as_ref()
            .is_ok_and(|found| found[..known] == row[4..4 + known])
        {
            wrong.push(format!("{} {}: {found:?}", row[0], row[7]));
        }
        checked += 1;
    }
    assert!(checked > 1000 && wrong.is_empty(), "{wrong:#?}");
}
