//! The tile engine's own hazards: sleep, edits, the cap and detached ships. Test builds scan eagerly
//! and share even small steps among threads.

use lifelike_oracle::{Cells, advance, proptest_config};
use lifelike_rule::Topology;
use proptest::prelude::*;

use super::*;

const ROOMY: usize = 1 << 30;
const GLIDER: &str = "bo$2bo$3o!";
const LIGHTWEIGHT: &str = "o2bo$4bo$o3bo$b4o!";

fn rle(text: &str) -> Pattern {
    lifelike_patterns::rle::parse(text)
        .unwrap()
        .into_pattern()
        .unwrap()
}

fn life(pattern: &Pattern, cap: usize) -> Tiles {
    Tiles::new(&Rule::life(), pattern, false, cap).unwrap()
}

fn run(tiles: &mut Tiles, generations: u64) {
    assert_eq!(
        tiles.advance(generations, &mut |_, _| true),
        (generations, Ok(()))
    );
}

fn cells(tiles: &Tiles) -> Cells {
    tiles
        .plane_words(0)
        .flat_map(Word::cells)
        .map(Into::into)
        .collect()
}

/// Gliders, faster ships, blinkers and blocks, in any orientation.
fn scenes() -> impl Strategy<Value = Pattern> {
    let symmetries: Vec<_> = lifelike_cells::Symmetry::ALL.to_vec();
    let kinds = prop::sample::select(vec![GLIDER, GLIDER, LIGHTWEIGHT, "3o!", "2o$2o!"]);
    let object = (
        kinds,
        prop::sample::select(symmetries),
        -3..3i64,
        -3..3i64,
        0..4i64,
    );
    prop::collection::vec(object, 1..7).prop_map(|objects| {
        objects
            .into_iter()
            .fold(Pattern::new(), |all, (kind, symmetry, x, y, nudge)| {
                &all | &rle(kind)
                    .transformed(symmetry)
                    .translated(30 * x + nudge, 30 * y)
                    .unwrap()
            })
    })
}

proptest! {
    #![proptest_config(proptest_config(40))]

    #[test]
    fn scenes_with_edits_match_the_oracle(
        scene in scenes(),
        legs in prop::collection::vec((0..200u64, prop::option::weighted(0.3, (scenes(), any::<bool>()))), 4),
    ) {
        let mut tiles = life(&scene, ROOMY);
        let mut expected: Cells = scene.cells().map(Into::into).collect();
        for (generations, edit) in legs {
            run(&mut tiles, generations);
            expected = advance(&Rule::life(), Topology::plane(), &expected, generations);
            prop_assert_eq!(&cells(&tiles), &expected);
            prop_assert_eq!(tiles.population(), expected.len() as u64);
            prop_assert_eq!(tiles.bounding_box(), expected.iter().copied().collect::<Pattern>().bounding_box());
            prop_assert!(expected.iter().all(|&cell| tiles.state(cell.into()) == 1));
            if let Some((edit, adds)) = edit {
                let edited: Cells = edit.cells().map(Into::into).collect();
                if adds { tiles.add(&edit) } else { tiles.remove(&edit) }.unwrap();
                expected = if adds { &expected | &edited } else { &expected - &edited };
            }
        }
    }
}

/// Against the same engine without detached ships, since the oracle is too slow for so long a run.
#[test]
fn detaching_ships_changes_nothing_in_long_soups() {
    let mut flew = 0;
    for (seed, rule) in (0..24u64).zip(
        ["B3/S23", "B3/S23", "B36/S23", "B368/S245"]
            .into_iter()
            .cycle(),
    ) {
        let rule: Rule = rule.parse().unwrap();
        let mut grid = lifelike_grid::Grid::torus(64, 64, rule.clone()).unwrap();
        grid.fill_random(0.4, seed).unwrap();
        let mut tiles = Tiles::new(&rule, &grid.to_pattern(), false, ROOMY).unwrap();
        let mut grounded = Tiles {
            detached: DetachedShips::new(false),
            ..tiles.clone()
        };
        for generations in [701, 1300, 2002] {
            run(&mut tiles, generations);
            run(&mut grounded, generations);
            assert_eq!(cells(&tiles), cells(&grounded), "{rule}, seed {seed}");
            flew += tiles.detached.words().count();
        }
    }
    assert!(flew > 100);
}

#[test]
fn a_flying_ship_lands_when_something_catches_up() {
    // A Schick engine has period 12, so it stays on the tiles, and it is twice as fast as a glider.
    let chaser = lifelike_patterns::zoo::find("schick engine")
        .unwrap()
        .pattern();
    let mut hits = 0;
    for symmetry in lifelike_cells::Symmetry::ALL {
        let scene = &chaser.transformed(symmetry) | &rle(GLIDER).translated(100, -95).unwrap();
        let mut tiles = life(&scene, ROOMY);
        let mut grounded = Tiles {
            detached: DetachedShips::new(false),
            ..tiles.clone()
        };
        run(&mut tiles, 24);
        assert_ne!(tiles.detached.words().count(), 0);
        run(&mut tiles, 576);
        run(&mut grounded, 600);
        assert_eq!(cells(&tiles), cells(&grounded));
        hits += u32::from(tiles.population() != scene.population());
    }
    assert_ne!(hits, 0);
}

#[test]
fn a_lone_glider_jumps_to_the_edge_of_the_range() {
    let mut tiles = life(&rle(GLIDER), ROOMY);
    run(&mut tiles, 1 << 34);
    assert_eq!(
        words::to_pattern(tiles.plane_words(0)),
        rle(GLIDER).translated(1 << 32, 1 << 32).unwrap()
    );
    assert_eq!(
        tiles.advance(u64::MAX, &mut |_, _| true).1,
        Err(Stop::OutOfRange)
    );
    assert_eq!(tiles.population(), 5);
}

#[test]
fn an_explosion_stops_at_the_cap_and_resumes_above_it() {
    let (seeds, start): (Rule, _) = ("B2/S".parse().unwrap(), rle("2o$o2bo!"));
    let mut tiles = Tiles::new(&seeds, &start, false, 8000).unwrap();
    let (done, outcome) = tiles.advance(1000, &mut |_, _| true);
    assert_eq!(outcome, Err(Stop::OutOfMemory));
    assert!(tiles.memory() <= 8400);
    tiles.set_cap(ROOMY, 0);
    run(&mut tiles, 9);
    assert_eq!(
        cells(&tiles),
        advance(
            &seeds,
            Topology::plane(),
            &start.cells().map(Into::into).collect(),
            done + 9
        )
    );
}

#[test]
fn a_ship_reuses_the_tiles_that_it_leaves() {
    let mut tiles = Tiles {
        detached: DetachedShips::new(false),
        ..life(&rle(GLIDER), 8000)
    };
    run(&mut tiles, 40_000);
    assert_eq!(
        words::to_pattern(tiles.plane_words(0)),
        rle(GLIDER).translated(10_000, 10_000).unwrap()
    );
}
