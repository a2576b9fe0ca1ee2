//! A study of rules: in which of them does the glider fly, and what do they make of a soup?

use std::collections::BTreeSet;

use lifelike::{Grid, Result, Rule, Snapshot, period_and_shift, zoo};

/// The share of a 64 x 64 torus that is alive 200 generations after a random start.
fn density(rule: &Rule) -> Result<f64> {
    let mut grid = Grid::torus(64, 64, rule.clone())?;
    grid.fill_random(0.5, "sweep")?;
    grid.advance(200);
    Ok(grid.population() as f64 / (64.0 * 64.0))
}

fn main() -> Result<()> {
    // Walk outwards from Life, one change of a count at a time, for as long as the glider flies.
    let glider = zoo::find("glider")?.pattern();
    let flies = |rule: &Rule| {
        let cycle = period_and_shift(&Snapshot::new(glider.clone(), rule.clone()), 4);
        cycle.is_ok_and(|cycle| cycle.shift() == (1, 1))
    };
    let (mut found, mut to_visit) = (BTreeSet::new(), vec![Rule::life()]);
    while let Some(rule) = to_visit.pop() {
        if !found.contains(&rule) && flies(&rule) {
            to_visit.extend(rule.adjacent());
            found.insert(rule);
        }
    }
    println!(
        "The glider flies in {} rules. Those with names:",
        found.len()
    );
    assert_eq!(found.len(), 256);
    for rule in &found {
        if let Some(name) = rule.name() {
            println!("{rule:12} {name:16} density {:.3}", density(rule)?);
        }
    }

    // Sample all life-like rules. A rule and its dual behave alike, so one of each pair will do.
    let sample = Rule::all_life_like().step_by(997);
    let mut tenths = [0; 10];
    for rule in sample.filter(|rule| rule.dual().is_some_and(|dual| *rule <= dual)) {
        tenths[((density(&rule)? * 10.0) as usize).min(9)] += 1;
    }
    println!("\nSampled rules by density, in tenths: {tenths:?}");
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
