//! Stable eras, against a search that remembers every state.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use lifelike_analysis::{AnalysisError, EraSurvey, Grid, Topology};
use lifelike_oracle::{self as oracle, States};

use crate::grid;

fn brute_force(grid: &Grid) -> (u64, u64) {
    let mut states: States = grid.cells().map(|cell| (cell.into(), 1)).collect();
    let mut seen = BTreeMap::new();
    loop {
        let now = seen.len() as u64;
        if let Some(first) = seen.insert(states.clone(), now) {
            return (first, now - first);
        }
        states = oracle::advance_states(grid.rule(), grid.topology(), &states, 1);
    }
}

#[test]
fn eras_agree_with_brute_force() {
    for (spec, limit) in [
        ("B3/S23:T7,6", 1000),
        ("B3/S23:T6,6", 21),
        ("B2/S/3:T5,5", 37),
        ("B013/S2:P4,4", 99),
    ] {
        let survey = EraSurvey::new(spec.parse().unwrap())
            .with_seed("s")
            .with_limit(limit);
        let eras = survey.with_soups(40).with_density(0.3).run().unwrap();
        let (mut lifespans, mut periods) = (BTreeMap::new(), BTreeMap::new());
        let (mut soups, mut died) = (vec![grid(spec, []); 40], 0);
        for (index, soup) in soups.iter_mut().enumerate() {
            soup.fill_random(0.3, format!("s/{index}")).unwrap();
            let (lifespan, period) = brute_force(soup);
            if lifespan.max(period) <= limit {
                *lifespans.entry(lifespan).or_insert(0) += 1;
                *periods.entry(period).or_insert(0) += 1;
                died += u64::from(
                    period == 1
                        && soup
                            .generations()
                            .nth(lifespan as usize)
                            .unwrap()
                            .is_empty(),
                );
            }
        }
        let still = periods.remove(&1).unwrap_or(0);
        assert_eq!((eras.died(), eras.froze()), (died, still - died), "{spec}");
        assert!(eras.periods().eq(periods), "{spec}");
        let each = lifespans
            .iter()
            .flat_map(|(&lifespan, &soups)| (0..soups).map(move |_| lifespan));
        let sorted: Vec<u64> = each.collect();
        assert!(eras.lifespans().eq(lifespans), "{spec}");
        assert_eq!(eras.quantile(0.5), Some(sorted[(sorted.len() - 1) / 2]));
        for (range, soups) in eras.histogram(7) {
            assert_eq!(
                sorted.iter().filter(|&at| range.contains(at)).count() as u64,
                soups
            );
        }
        let cells = f64::from(soups[0].width() * soups[0].height() * 40);
        for (generation, density) in eras.density_over_time() {
            soups
                .iter_mut()
                .for_each(|soup| soup.advance(generation - soup.generation()));
            assert_eq!(
                density,
                soups.iter().map(Grid::population).sum::<u64>() as f64 / cells
            );
        }
    }
}

#[test]
fn a_survey_can_be_refused_or_cancelled() {
    let survey = |spec: &str| EraSurvey::new(spec.parse().unwrap());
    let refusal = survey("B3/S23").run();
    assert!(
        matches!(refusal, Err(AnalysisError::UnsupportedTopology { topology, .. }) if topology == Topology::plane())
    );
    assert!(survey("B3/S23:T8,8").with_density(f64::NAN).run().is_err());
    let endless = survey("B3/S23:T8,8")
        .with_soups(u64::MAX)
        .with_limit(u64::MAX);
    assert_eq!(
        endless.run_with(|_| ControlFlow::Break(())),
        Err(AnalysisError::Cancelled)
    );
}

/// There is room for a grid of 64 MiB, but not for its copies.
#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_fate_without_memory_is_an_error_and_not_unknown() {
    lifelike_oracle::harness::with_little_memory("fate_without_memory", 300_000, || {
        let grid = Grid::torus(1 << 14, 1 << 14, lifelike_analysis::Rule::life()).unwrap();
        let error = lifelike_analysis::fate(&grid, 10).unwrap_err();
        assert!(error.to_string().contains("not enough memory"));
    });
}
