//! Every engine gives the oracle's cells, however it is driven.

use lifelike_oracle::{proptest_config, strategies};
use lifelike_universe::{Engine, Grid, Pattern, Rect, Rule, Universe, UniverseError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::ENGINES;
use crate::model::Model;

#[derive(Clone, Debug)]
enum Action {
    Advance(u64),
    Set((i64, i64), bool),
    Place(Pattern, (i64, i64)),
    SetRule(Rule),
    SetEngine(Engine),
    Clone,
    Reload,
}

fn soup(side: u32, seed: u64) -> Pattern {
    let mut grid = Grid::boxed(side, side, Rule::life()).unwrap();
    grid.fill_random(0.4, seed).unwrap();
    grid.to_pattern()
}

fn any_soup(longest_side: u32) -> impl Strategy<Value = Pattern> {
    (1..=longest_side, any::<u64>()).prop_map(|(side, seed)| soup(side, seed))
}

/// Near the origin, far from it, and on either side of the reach of tiles.
fn origin() -> impl Strategy<Value = (i64, i64)> {
    let axis = || {
        let far = select(vec![1 << 31, -1 << 40, 1 << 61, -1 << 61, i64::MAX - 1000]);
        (prop_oneof![3 => Just(0), 1 => far], -70..70_i64).prop_map(|(far, near)| far + near)
    };
    (axis(), axis())
}

fn action() -> impl Strategy<Value = Action> {
    let near = || (-30..30_i64, -30..30_i64);
    prop_oneof![
        6 => (0..10_u64).prop_map(Action::Advance),
        2 => (near(), any::<bool>()).prop_map(|(cell, alive)| Action::Set(cell, alive)),
        2 => (any_soup(8), near()).prop_map(|(cells, at)| Action::Place(cells, at)),
        1 => strategies::rule().prop_map(Action::SetRule),
        1 => select(&ENGINES[..]).prop_map(Action::SetEngine),
        1 => Just(Action::Clone),
        1 => Just(Action::Reload),
    ]
}

fn place(model: &mut Model, pattern: &Pattern, (x, y): (i64, i64)) {
    for cell in &pattern.normalized() {
        model.set((x + cell.x, y + cell.y), true);
    }
}

fn start(rule: &Rule, soup: &Pattern, at: (i64, i64), engine: Engine) -> Universe {
    let mut universe = Universe::new(rule.clone());
    universe.set_engine(engine);
    universe.place(soup, at).unwrap();
    universe
}

fn assert_agree(universe: &Universe, model: &Model, (x, y): (i64, i64)) {
    let cells = model.pattern();
    assert_eq!(universe.to_pattern().unwrap(), cells);
    assert_eq!(universe.background(), model.background);
    assert_eq!(universe.population(), cells.population());
    assert_eq!(universe.is_empty(), cells.is_empty());
    assert_eq!(universe.bounding_box(), Ok(cells.bounding_box()));
    let rect = Rect::from_corners((x - 3, y + 2), (x + 17, y + 9));
    assert_eq!(universe.window(rect), Ok(cells.window(rect)));
    assert_eq!(
        universe.density_map(rect, 2).ok(),
        cells.density_map(rect, 2).ok()
    );
    for cell in (-8..8).map(|step| (x + step, y + 2 * step)) {
        assert_eq!(universe.get(cell), cells.get(cell) != model.background);
    }
}

proptest! {
    #![proptest_config(proptest_config(96))]

    #[test]
    fn any_split_of_a_run_gives_the_oracles_cells(
        rule in strategies::rule(),
        soup in any_soup(30),
        at in origin(),
        splits in vec(0..16_u64, 1..5),
    ) {
        let mut model = Model::new(rule.clone());
        place(&mut model, &soup, at);
        let total = splits.iter().sum::<u64>();
        (0..total).for_each(|_| model.step());
        for engine in ENGINES {
            for calls in [&splits[..], &[total]] {
                let mut universe = start(&rule, &soup, at, engine);
                calls.iter().for_each(|&call| universe.advance(call).unwrap());
                assert_eq!(universe.generation(), total);
                assert_agree(&universe, &model, at);
            }
        }
    }

    #[test]
    fn edits_between_steps_give_the_oracles_cells_and_spare_clones(
        rule in strategies::rule(),
        soup in any_soup(16),
        (x, y) in origin(),
        engine in select(&ENGINES[..]),
        actions in vec(action(), 1..14),
    ) {
        let mut universe = start(&rule, &soup, (x, y), engine);
        let mut model = Model::new(rule);
        place(&mut model, &soup, (x, y));
        let mut undo = Vec::new();
        for action in actions {
            match action {
                Action::Advance(generations) => {
                    universe.advance(generations).unwrap();
                    (0..generations).for_each(|_| model.step());
                }
                Action::Set((dx, dy), alive) => {
                    universe.set((x + dx, y + dy), alive).unwrap();
                    model.set((x + dx, y + dy), alive);
                }
                Action::Place(pattern, (dx, dy)) => {
                    universe.place(&pattern, (x + dx, y + dy)).unwrap();
                    place(&mut model, &pattern, (x + dx, y + dy));
                }
                Action::SetRule(rule) => {
                    universe.set_rule(rule.clone()).unwrap();
                    model.rule = rule;
                }
                Action::SetEngine(engine) => universe.set_engine(engine),
                Action::Clone => undo.push((universe.clone(), model.clone())),
                Action::Reload => {
                    universe = Universe::from_snapshot(&universe.to_snapshot()).unwrap();
                    universe.set_engine(engine);
                }
            }
            assert_agree(&universe, &model, (x, y));
        }
        for (mut universe, mut model) in undo {
            assert_agree(&universe, &model, (x, y));
            universe.step().unwrap();
            model.step();
            assert_agree(&universe, &model, (x, y));
        }
    }

    #[test]
    fn a_tight_cap_gives_the_oracles_cells_at_the_generation_reached(
        rule in strategies::rule(),
        soup in any_soup(24),
        generations in 20..48_u64,
        cap in (11..18_u32, 4..8_usize).prop_map(|(log2, quarters)| quarters << log2 >> 2),
    ) {
        let mut model = Model::new(rule.clone());
        place(&mut model, &soup, (0, 0));
        let mut history = vec![model.clone()];
        for _ in 0..generations {
            model.step();
            history.push(model.clone());
        }
        for engine in ENGINES {
            let mut universe = start(&rule, &soup, (0, 0), engine);
            universe.set_memory_limit(cap);
            let outcome = universe.advance(generations);
            let reached = universe.generation().to_u64().unwrap();
            match outcome {
                Ok(()) => assert_eq!(reached, generations),
                Err(UniverseError::OutOfMemory { generation, .. }) => assert_eq!(generation, reached),
                Err(other) => panic!("{other}"),
            }
            assert_agree(&universe, &history[reached as usize], (0, 0));
            universe.set_memory_limit(1 << 30);
            universe.advance(generations - reached).unwrap();
            assert_agree(&universe, &model, (0, 0));
        }
    }
}

proptest! {
    #![proptest_config(proptest_config(12))]

    /// Runs too long for the oracle, in which Auto changes engine and HashLife collects.
    #[test]
    fn the_engines_agree_on_long_runs(
        rule in select(&["B3/S23", "B36/S23", "B3678/S34678", "B0123478/S01234678"][..]),
        soup in any_soup(64),
        calls in vec(1..3000_u64, 1..4),
    ) {
        let run = |engine: Engine, cap: usize| {
            let mut universe = start(&rule.parse().unwrap(), &soup, (-9, 5), engine);
            universe.set_memory_limit(cap);
            calls.iter().for_each(|&call| universe.advance(call).unwrap());
            universe.to_snapshot()
        };
        let expected = run(Engine::Tiles, 1 << 30);
        for engine in [Engine::Auto, Engine::HashLife] {
            for cap in [1 << 19, 1 << 30] {
                assert_eq!(run(engine, cap), expected, "{engine}, {cap} bytes");
            }
        }
    }
}
