//! A pattern as a plain set, in integers too wide to overflow, and strategies that make one.

use std::collections::BTreeSet;

use lifelike_cells::{Pattern, Point, Rect, words};
use proptest::collection::vec;
use proptest::prelude::*;

pub(crate) type Model = BTreeSet<(i128, i128)>;

fn point((x, y): (i128, i128)) -> Option<Point> {
    Some(Point::new(x.try_into().ok()?, y.try_into().ok()?))
}

/// The model's cells in reading order, or `None` if one is out of range.
pub(crate) fn points(model: &Model) -> Option<Vec<Point>> {
    let mut points: Vec<Point> = model.iter().copied().map(point).collect::<Option<_>>()?;
    points.sort_by_key(|point| (point.y, point.x));
    Some(points)
}

pub(crate) fn pattern(model: &Model) -> Pattern {
    points(model).unwrap().into_iter().collect()
}

/// The top-left and bottom-right corners, both `(0, 0)` if there are no cells.
pub(crate) fn corners(model: &Model) -> [(i128, i128); 2] {
    let (xs, ys) = (
        model.iter().map(|cell| cell.0),
        model.iter().map(|cell| cell.1),
    );
    [
        xs.clone().min().zip(ys.clone().min()),
        xs.max().zip(ys.max()),
    ]
    .map(Option::unwrap_or_default)
}

pub(crate) fn translated(model: &Model, dx: i128, dy: i128) -> Model {
    model.iter().map(|&(x, y)| (x + dx, y + dy)).collect()
}

/// Checks the cells, everything derived from them, and the invariants of the storage.
#[track_caller]
pub(crate) fn assert_matches(actual: &Pattern, model: &Model) {
    assert_eq!(actual.cells().collect::<Vec<_>>(), points(model).unwrap());
    assert_eq!(actual.population(), model.len() as u64);
    assert_eq!(actual.is_empty(), model.is_empty());
    let [first, last] = corners(model).map(|corner| point(corner).unwrap());
    assert_eq!(
        actual.bounding_box(),
        model.first().map(|_| Rect::from_corners(first, last))
    );
    assert!(words::from_pattern(actual).all(|word| word.bits != 0 && word.x % 64 == 0));
    let (least, most) = actual.cells().size_hint();
    assert!((least..=most.unwrap()).contains(&model.len()));
}

/// Coordinates at the seams: around word boundaries, zero and both ends of the range.
pub(crate) fn coordinate() -> impl Strategy<Value = i64> {
    prop_oneof![
        3 => -130..130_i64,
        2 => prop::sample::select(&[-65, -64, -63, -1, 0, 1, 63, 64, i64::MIN, i64::MAX]),
        1 => i64::MIN..i64::MIN + 130,
        1 => i64::MAX - 130..=i64::MAX,
        1 => any::<i64>(),
    ]
}

/// Up to three clumps, from single cells to a few dense blocks.
pub(crate) fn model() -> impl Strategy<Value = Model> {
    let offsets = prop_oneof![
        vec((0..4_i64, 0..4_i64), 1..8),
        vec((0..200_i64, 0..200_i64), 1..60),
        vec((0..70_i64, 0..70_i64), 100..400),
    ];
    vec((coordinate(), coordinate(), offsets), 0..=3).prop_map(|clumps| {
        let cells = clumps.into_iter().flat_map(|(x, y, offsets)| {
            offsets
                .into_iter()
                .map(move |(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)))
        });
        cells.map(|(x, y)| (x.into(), y.into())).collect()
    })
}
