//! Quadtrees against the patterns that they stand for, and giants against arithmetic.

use std::sync::Arc;

use lifelike_cells::big::{self, BigInt, BigUint};
use lifelike_cells::tree::{self, Bounds, Builder, Leaf, Quadtree};
use lifelike_cells::words;
use lifelike_cells::{Pattern, PatternError, Point, Rect, Rule, RuleSpec, Snapshot};
use lifelike_oracle::proptest_config;
use proptest::prelude::*;

use crate::model::{coordinate, model, pattern};

/// The pattern's tree, cut along lines that are `shift` further to the north-west.
fn shifted_tree(pattern: &Pattern, shift: (u64, u64)) -> Quadtree {
    let tree = Quadtree::from_pattern(pattern);
    let (x, y) = tree.origin();
    let level = tree.level().max(64 - (shift.0 | shift.1).leading_zeros()) + 1;
    tree.realigned((x - shift.0, y - shift.1), level)
}

fn shift() -> impl Strategy<Value = (u64, u64)> {
    let axis = || prop_oneof![Just(0), Just(32), 0..100_u64, any::<u64>()];
    (axis(), axis())
}

/// A point close to one of the pattern's cells.
fn near(pattern: &Pattern, pick: usize, (dx, dy): (i64, i64)) -> Point {
    let pick = pick % pattern.population().max(1) as usize;
    let Point { x, y } = pattern.cells().nth(pick).unwrap_or(Point::ORIGIN);
    Point::new(x.saturating_add(dx), y.saturating_add(dy))
}

/// A square of `level`, tiled with one leaf.
fn tiling(leaf: Leaf, level: u32, origin: (BigInt, BigInt)) -> Quadtree {
    let mut builder = Builder::new();
    let leaf = builder.leaf(leaf);
    let root = (5..=level).fold(leaf, |id, level| builder.node(level, [id; 4]));
    builder.finish(root, level, origin)
}

fn centred_tiling(leaf: Leaf, level: u32) -> Quadtree {
    let corner = BigInt::from(-1) << (level - 1);
    tiling(leaf, level, (corner.clone(), corner))
}

proptest! {
    #![proptest_config(proptest_config(150))]

    #[test]
    fn a_tree_answers_as_its_pattern_does(
        model in model(),
        shift in shift(),
        picks: [usize; 2],
        steps in [(-40..40_i64, -40..40_i64), (-2..2_i64, -2..2_i64)],
    ) {
        let pattern = pattern(&model);
        let tree = shifted_tree(&pattern, shift);
        prop_assert_eq!(&tree.to_pattern(pattern.population()).unwrap(), &pattern);
        prop_assert_eq!(tree.population(), pattern.population());
        prop_assert_eq!(tree.bounds(), pattern.bounding_box().map(Bounds::from));
        let [a, b] = [0, 1].map(|at| near(&pattern, picks[at], steps[at]));
        prop_assert_eq!([a, b].map(|at| tree.get(at)), [a, b].map(|at| pattern.get(at)));
        prop_assert!(pattern.cells().take(5).all(|cell| tree.get(cell)));
        let rect = Rect::from_corners(a, b);
        prop_assert_eq!(tree.window(rect).unwrap(), pattern.window(rect));

        let corner = |Point { x, y }| ((x - &tree.origin().0) >> 4_u8, (y - &tree.origin().1) >> 4_u8);
        let leaves: std::collections::BTreeSet<_> = pattern.cells().map(corner).collect();
        prop_assert_eq!(tree.leaf_count(), leaves.len() as u64);
    }

    #[test]
    fn shapes_compare_at_any_alignment(
        model in model(),
        shifts in [shift(), shift()],
        (dx, dy) in (coordinate(), coordinate()),
        picks: [usize; 2],
    ) {
        let pattern = pattern(&model);
        let [ours, theirs] = shifts.map(|shift| shifted_tree(&pattern, shift));
        let moved = theirs.translated(&dx.into(), &dy.into());
        prop_assert!(ours.same_cells(&theirs) && ours.same_shape(&moved));
        prop_assert_eq!(ours.same_cells(&moved), pattern.is_empty() || (dx, dy) == (0, 0));

        // Moving one cell mostly keeps the population and the bounds.
        let mut changed = pattern.clone();
        changed.set(near(&pattern, picks[0], (0, 0)), false);
        changed.set(near(&pattern, picks[1], (1, 0)), true);
        let other = shifted_tree(&changed, shifts[1]);
        prop_assert_eq!(ours.same_shape(&other), pattern.same_shape(&changed));
    }

    #[test]
    fn density_counts_the_cells_under_each_pixel(
        model in model(),
        shift in shift(),
        pick: usize,
        scale in prop_oneof![4 => 0..9_u32, 1 => 9..=60_u32],
        reach: [u64; 4],
    ) {
        let pattern = pattern(&model);
        let [west, north, east, south] = reach.map(|reach| (reach % (7 << scale)) as i64);
        let corners = [(-west, -north), (east, south)].map(|step| near(&pattern, pick, step));
        let window = Rect::from_corners(corners[0], corners[1]);
        let view = shifted_tree(&pattern, shift).density_map(window, scale).unwrap();

        let pixel = |at: i64, first: i64| (i128::from(at) - i128::from(first)) >> scale;
        let place = |Point { x, y }| (pixel(x, window.left()), pixel(y, window.top()));
        let last = (i128::from(view.width() - 1), i128::from(view.height() - 1));
        prop_assert_eq!(place(window.bottom_right()), last);
        let places: Vec<_> = pattern.cells().map(place).collect();
        for (x, y) in (0..view.height()).flat_map(|y| (0..view.width()).map(move |x| (x, y))) {
            let cells = places.iter().filter(|&&at| at == (x.into(), y.into())).count() as u128;
            let shade = (cells * 255).div_ceil(1 << (2 * scale));
            prop_assert_eq!(view.get(x, y).map(u128::from), Some(shade));
        }

        prop_assert_eq!(&pattern.density_map(window, scale).unwrap(), &view);
        let only_asked = |rect| words::from_pattern(&pattern.window(rect)).rev().collect::<Vec<_>>();
        prop_assert_eq!(words::density_map(window, scale, only_asked).unwrap(), view);
    }

    #[test]
    fn a_snapshot_behaves_alike_in_both_forms(
        model in model(),
        shift in shift(),
        spec in prop::sample::select(&["B36/S23", "B3/S23:T5,6", "B3/S23:P201,200"]),
    ) {
        let (pattern, spec) = (pattern(&model), spec.parse::<RuleSpec>().unwrap());
        let packed = tree::to_snapshot(Arc::new(shifted_tree(&pattern, shift)), Rule::life());
        let plain = Snapshot::new(pattern, Rule::life());
        prop_assert_eq!(&packed, &plain);
        let [packed, plain] = [packed, plain].map(|snapshot| snapshot.with_spec(spec.clone()));
        prop_assert_eq!(packed.and_then(Snapshot::into_pattern), plain.and_then(Snapshot::into_pattern));
    }
}

#[test]
fn a_deep_giant_is_never_expanded_and_needs_little_stack() {
    const LEVEL: u32 = 5000;
    let check = || {
        let giant = centred_tiling([0x00ff; 16], LEVEL);
        let population = big::to_count(BigUint::from(1_u8) << (2 * LEVEL - 1));
        assert_eq!(giant.population(), population);
        assert_eq!(giant.leaf_count(), u64::MAX);
        let bounds = giant.bounds().unwrap();
        assert_eq!(bounds.width() + 8, bounds.height());
        assert_eq!(bounds.to_rect(), None);
        assert!(giant.get(Point::new(7, 0)) && !giant.get(Point::new(-1, 0)));
        let gap = Rect::from_corners((8, i64::MIN), (15, i64::MAX));
        assert_eq!(giant.window(gap), Ok(Pattern::new()));
        let stripe = giant.window(gap.union(Rect::from_corners((7, 0), (7, 0))));
        assert!(matches!(stripe, Err(PatternError::TooManyCells { .. })));

        let (x, y) = giant.origin();
        let recut = giant.realigned((x - 3, y - 1), LEVEL + 1);
        let [ours, theirs] =
            [giant, recut].map(|tree| tree::to_snapshot(tree.into(), Rule::life()));
        assert_eq!(ours, theirs);
        assert!(format!("{ours:?}").len() < 20_000);
        let expanded = ours.pattern();
        assert!(matches!(expanded, Err(PatternError::TooManyCells { .. })));
        let on_torus = ours.with_spec("B3/S23:T9,9".parse::<RuleSpec>().unwrap());
        assert!(matches!(on_torus, Err(PatternError::DoesNotFit { .. })));
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(check).unwrap().join().unwrap();
}

#[test]
fn giants_are_shaded_at_every_scale_and_alignment() {
    for (row, shade) in [(0xffff, 255), (0x00ff, 128), (1, 16)] {
        let giant = centred_tiling([row; 16], 200);
        for (scale, corner) in [(4, 3), (31, 0), (32, 0), (33, -77), (60, 0), (60, 12_345)] {
            let window = Rect::new((corner, corner), 3 << scale, 2 << scale).unwrap();
            assert_eq!(
                giant.density_map(window, scale).unwrap().pixels(),
                [shade; 6]
            );
        }
    }
}

#[test]
fn cells_past_the_last_coordinate_are_counted_but_not_listed() {
    let tree = tiling([1 << 15 | 1; 16], 4, ((i64::MAX - 3).into(), 0.into()));
    assert_eq!(tree.to_pattern(32), Err(PatternError::OutOfRange));
    let edge = Rect::from_corners((i64::MAX - 9, 0), (i64::MAX, 15));
    assert_eq!(tree.window(edge).unwrap().population(), 16);
}

#[test]
fn a_picture_has_limits() {
    let tree = Quadtree::from_pattern(&[(0, 0)].into());
    let plane = Rect::from_corners((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(tree.density_map(plane, 60).unwrap().get(8, 8), Some(1));
    let [fine, coarse] = [0, 61].map(|scale| tree.density_map(plane, scale));
    assert!(matches!(fine, Err(PatternError::TooManyPixels { .. })));
    assert!(matches!(coarse, Err(PatternError::ScaleTooLarge { .. })));
}

#[test]
fn only_the_plane_has_a_live_background() {
    let torus: RuleSpec = "B03/S23:T9,9".parse().unwrap();
    let lit = Snapshot::default().with_background(true);
    assert_ne!(lit, Snapshot::default());
    let filled = lit.clone().with_spec(torus.clone()).unwrap();
    assert_eq!(
        (filled.population(), filled.background()),
        (81.into(), false)
    );
    let moved = lit.with_spec("B03/S23:T99999,99999".parse::<RuleSpec>().unwrap());
    assert!(matches!(moved, Err(PatternError::LiveBackground { .. })));
    let bounded = Snapshot::new(Pattern::new(), torus);
    assert!(!bounded.with_background(true).background());
}
