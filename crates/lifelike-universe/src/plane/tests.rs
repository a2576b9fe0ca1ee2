//! Which engine Auto ends on. Work is counted, not timed, so this is the same on every run.

use lifelike_patterns::zoo;

use super::*;
use crate::universe::Space;
use crate::{Engine, Universe};

fn start(cells: &Pattern) -> Universe {
    Universe::from_snapshot(&Snapshot::new(cells.clone(), Rule::life())).unwrap()
}

fn gun() -> Universe {
    start(&zoo::find("Gosper gun").unwrap().pattern())
}

fn soup(side: u32) -> Pattern {
    let mut grid = Grid::boxed(side, side, Rule::life()).unwrap();
    grid.fill_random(0.5, 1).unwrap();
    grid.to_pattern()
}

fn plane(universe: &Universe) -> &Plane {
    match &universe.space {
        Space::Plane(plane) => plane,
        Space::Bounded(_) => panic!("not a plane"),
    }
}

fn is_on_hashlife(universe: &Universe) -> bool {
    matches!(plane(universe).cells, Cells::HashLife(_))
}

#[test]
fn a_gun_ends_on_hashlife_in_one_call_or_in_many() {
    for (calls, generations) in [(1, 1_000_000), (1000, 256)] {
        let mut gun = gun();
        (0..calls).for_each(|_| gun.advance(generations).unwrap());
        assert!(is_on_hashlife(&gun), "{calls} calls");
    }
}

#[test]
fn chaos_goes_back_to_tiles_with_the_same_cells() {
    let mut auto = start(&soup(256));
    auto.set_rule("B34/S34".parse().unwrap()).unwrap();
    let mut tiles = auto.clone();
    tiles.set_engine(Engine::Tiles);
    tiles.advance(1010).unwrap();

    auto.set_engine(Engine::HashLife);
    auto.advance(10).unwrap();
    auto.set_engine(Engine::Auto);
    (0..100).for_each(|_| auto.advance(10).unwrap());
    assert!(!is_on_hashlife(&auto) && plane(&auto).idle_hashlife.is_some());
    assert_eq!(auto.to_snapshot(), tiles.to_snapshot());
}

#[test]
fn short_chaos_never_builds_hashlife() {
    let lidka = zoo::find("Lidka").unwrap().pattern();
    for (cells, generations) in [(soup(1024), 10_000), (lidka, 30_000)] {
        let mut chaos = start(&cells);
        chaos.advance(generations).unwrap();
        assert!(!is_on_hashlife(&chaos) && plane(&chaos).idle_hashlife.is_none());
    }
}

#[test]
fn a_tree_keeps_its_alignment_through_tiles() {
    let tree = Quadtree::from_pattern(&soup(64)).translated(&5.into(), &(-3).into());
    let mut universe =
        Universe::from_snapshot(&tree::to_snapshot(tree.into(), Rule::life())).unwrap();
    for engine in [Engine::Tiles, Engine::HashLife] {
        universe.set_engine(engine);
        universe.advance(50).unwrap();
    }
    let snapshot = universe.to_snapshot();
    let (x, y) = tree::stored_in(&snapshot).unwrap().origin();
    assert_eq!([(x - 5) % 16, (y + 3) % 16], [BigInt::ZERO; 2]);
}
