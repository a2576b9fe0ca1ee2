use std::collections::HashMap;

use lifelike_oracle::{States, advance_states, proptest_config, strategies};
use lifelike_variants::Grid;
use lifelike_variants::Updater;
use proptest::prelude::*;

fn soup(side: u32, rule: &str) -> Grid {
    let mut grid = Grid::torus(side, side, rule.parse().unwrap()).unwrap();
    grid.fill_random(0.5, 1).unwrap();
    grid
}

fn after(grid: &Grid, mut updater: Updater, generations: u64) -> Grid {
    let mut grid = grid.clone();
    updater.advance(&mut grid, generations).unwrap();
    grid
}

fn states(grid: &Grid) -> States {
    grid.cells()
        .map(|cell| ((cell.x, cell.y), grid.state(cell)))
        .collect()
}

fn state(states: &States, cell: (i64, i64)) -> u8 {
    states.get(&cell).copied().unwrap_or(0)
}

fn every_cell(grid: &Grid) -> impl Iterator<Item = (i64, i64)> + use<> {
    let (width, height) = (i64::from(grid.width()), i64::from(grid.height()));
    (0..width * height).map(move |at| (at % width, at / width))
}

fn any_grid() -> impl Strategy<Value = Grid> {
    let rule = prop_oneof![strategies::two_state_rule(), strategies::generations_rule()];
    (rule, strategies::bounded_topology(), any::<u64>()).prop_map(|(rule, topology, seed)| {
        let mut grid = Grid::new(topology, rule).unwrap();
        grid.fill_random(0.4, seed).unwrap();
        grid.advance(seed % 4);
        grid
    })
}

proptest! {
    #![proptest_config(proptest_config(80))]

    #[test]
    fn certainty_is_the_synchronous_run(grid in any_grid(), seed: u64) {
        let mut plain = grid.clone();
        plain.advance(5);
        for updater in [Updater::asynchronous(1.0, seed), Updater::stochastic(1.0, 1.0, seed)] {
            let run = after(&grid, updater.unwrap(), 5);
            prop_assert_eq!((&run, run.generation()), (&plain, plain.generation()));
        }
        prop_assert_eq!(after(&grid, Updater::asynchronous(0.0, seed).unwrap(), 5), grid);
    }

    #[test]
    fn each_cell_follows_the_oracle_or_misses_its_chance(grid in any_grid(), seed: u64) {
        let next = advance_states(grid.rule(), grid.topology(), &states(&grid), 1);
        let some = after(&grid, Updater::asynchronous(0.5, seed).unwrap(), 1);
        let barren = after(&grid, Updater::stochastic(0.0, 1.0, seed).unwrap(), 1);
        let frail = after(&grid, Updater::stochastic(1.0, 0.0, seed).unwrap(), 1);
        for cell in every_cell(&grid) {
            let (old, new) = (grid.state(cell), state(&next, cell));
            let dying = (2 % grid.rule().states()) as u8;
            prop_assert!([old, new].contains(&some.state(cell)));
            prop_assert_eq!(barren.state(cell), if old == 0 { 0 } else { new });
            prop_assert_eq!(frail.state(cell), if old == 1 { dying } else { new });
        }
    }

    #[test]
    fn random_order_is_the_oracle_in_some_order(
        rule in prop_oneof![strategies::two_state_rule(), strategies::generations_rule()],
        topology in prop_oneof![strategies::topology_of_size(2, 2), strategies::topology_of_size(3, 2)],
        seed: u64,
    ) {
        let mut grid = Grid::new(topology, rule).unwrap();
        grid.fill_random(0.5, seed).unwrap();
        grid.advance(seed % 2);
        let wanted = states(&after(&grid, Updater::random_order(seed), 1));
        let waiting: Vec<_> = every_cell(&grid).collect();
        prop_assert!(can_reach(&grid, &states(&grid), &waiting, &wanted));
    }
}

/// Whether updating the waiting cells once each, in some order, gives the wanted states.
fn can_reach(world: &Grid, now: &States, waiting: &[(i64, i64)], wanted: &States) -> bool {
    let next = advance_states(world.rule(), world.topology(), now, 1);
    let mut fitting = waiting
        .iter()
        .filter(|&&cell| state(&next, cell) == state(wanted, cell));
    waiting.is_empty()
        || fitting.any(|cell| {
            let mut now = now.clone();
            now.remove(cell);
            now.extend(next.get_key_value(cell));
            let rest: Vec<_> = waiting
                .iter()
                .copied()
                .filter(|other| other != cell)
                .collect();
            can_reach(world, &now, &rest, wanted)
        })
}

#[test]
fn every_cell_is_as_likely_to_go_first() {
    // The first cell to update is born, and as it neighbours the rest they are not.
    let empty = Grid::torus(3, 3, "B0/S".parse().unwrap()).unwrap();
    let mut firsts = HashMap::new();
    for seed in 0..9000 {
        *firsts
            .entry(after(&empty, Updater::random_order(seed), 1).to_string())
            .or_insert(0) += 1;
    }
    assert_eq!(firsts.len(), 9);
    assert!(
        firsts.values().all(|count| (880..1120).contains(count)),
        "{firsts:?}"
    );
}

#[test]
fn chances_are_as_given_even_with_the_seed_of_the_soup() {
    let start = soup(256, "B012345678/S012345678");
    for (updater, born, surviving) in [
        (Updater::asynchronous(0.5, 1), 0.5, 1.0),
        (Updater::asynchronous(0.1, 1), 0.1, 1.0),
        (Updater::stochastic(0.3, 0.8, 1), 0.3, 0.8),
    ] {
        let next = after(&start, updater.unwrap(), 1);
        for (was_alive, chance) in [(false, born), (true, surviving)] {
            let group: Vec<_> = every_cell(&start)
                .filter(|&cell| start.get(cell) == was_alive)
                .collect();
            let alive = group.iter().filter(|&&cell| next.get(cell)).count();
            assert!((alive as f64 / group.len() as f64 - chance).abs() < 0.01);
        }
    }
}

#[test]
fn a_seed_decides_the_run_however_it_is_divided() {
    let updaters = |seed: u64| {
        [
            Updater::asynchronous(0.7, seed).unwrap(),
            Updater::stochastic(0.9, 0.95, seed).unwrap(),
            Updater::random_order(seed),
        ]
    };
    let start = soup(40, "Life");
    for (mut updater, other) in updaters(1).into_iter().zip(updaters(2)) {
        let (whole, mut stepped) = (after(&start, updater.clone(), 6), start.clone());
        (0..6).for_each(|_| updater.step(&mut stepped).unwrap());
        assert_eq!((&stepped, stepped.generation()), (&whole, 6));
        assert_ne!(after(&start, other, 6), whole);
    }
}

#[test]
fn life_turns_from_ash_to_a_labyrinth_as_alpha_falls() {
    let density = |alpha| {
        let end = after(
            &soup(128, "Life"),
            Updater::asynchronous(alpha, 1).unwrap(),
            4000,
        );
        end.population() as f64 / (128.0 * 128.0)
    };
    assert!(density(1.0) < 0.05 && density(0.95) < 0.05);
    assert!(density(0.85) > 0.15);
    assert!((density(0.5) - 0.39).abs() < 0.02);
}

#[test]
fn only_probabilities_are_accepted() {
    for bad in [-0.1, 1.1, f64::NAN] {
        assert!(
            Updater::asynchronous(bad, 1).is_err() && Updater::stochastic(bad, 1.0, 1).is_err()
        );
        let error = Updater::stochastic(1.0, bad, 1).unwrap_err();
        assert!(error.to_string().starts_with("survival probability"));
    }
}
