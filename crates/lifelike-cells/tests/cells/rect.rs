//! Rectangles.

use lifelike_cells::{Point, Rect};
use lifelike_oracle::proptest_config;
use proptest::prelude::*;

use crate::model::coordinate;

fn point() -> impl Strategy<Value = Point> {
    (coordinate(), coordinate()).prop_map(Point::from)
}

proptest! {
    #![proptest_config(proptest_config(512))]

    #[test]
    fn union_and_intersection_hold_the_right_cells(points in prop::array::uniform5(point())) {
        let a = Rect::from_corners(points[0], points[1]);
        let b = Rect::from_corners(points[2], points[3]);
        for (x, y) in points.iter().flat_map(|p| points.map(|q| (p.x, q.y))) {
            let in_both = a.intersection(b).is_some_and(|overlap| overlap.contains((x, y)));
            prop_assert_eq!(in_both, a.contains((x, y)) && b.contains((x, y)));
        }
        let hull = lifelike_cells::Pattern::from_iter(points[..4].iter().copied()).bounding_box();
        prop_assert_eq!(Some(a.union(b)), hull);
        prop_assert_eq!(a.contains_rect(b), a.union(b) == a);
    }

    #[test]
    fn a_rectangle_lists_its_cells_and_moves_with_them(corner in point(), width in 1..9_u64, height in 1..9_u64) {
        let Some(rect) = Rect::new(corner, width, height) else { return Ok(()) };
        prop_assert!(rect.points().eq(lifelike_cells::Pattern::filled(rect).cells()));
        prop_assert_eq!(rect.area(), rect.points().count() as u128);
        prop_assert_eq!(Some(rect - corner), Rect::new((0, 0), width, height));
        prop_assert_eq!(rect - corner + corner, rect);
    }
}

#[test]
fn sizes_are_checked_at_the_ends_of_the_range() {
    assert_eq!(Rect::new((0, 0), 1, 0), None);
    assert_eq!(Rect::new((i64::MAX, 0), 2, 1), None);
    assert_eq!(Rect::new((0, i64::MAX), 1, 2), None);
    let widest = Rect::new((i64::MIN, i64::MAX), u64::MAX, 1).unwrap();
    assert_eq!(
        (widest.right(), widest.width(), widest.height()),
        (i64::MAX - 1, u64::MAX, 1)
    );
    let everything = Rect::from_corners((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    assert_eq!(
        (everything.width(), everything.height()),
        (u64::MAX, u64::MAX)
    );
}

#[test]
fn pairs_of_indices_and_bare_literals_are_points() {
    let (x, y) = (3_usize, 4_usize);
    let mut pattern = lifelike_cells::Pattern::from([(x, y)]);
    pattern.set((x, 0), true);
    assert!(pattern.get((3, 4)) && pattern.get((3, 0)));
    assert_eq!(&pattern + (x, y), pattern + (3, 4));
    assert_eq!(Point::ORIGIN + (x, y), Point::from((3, 4)));
    let rect = Rect::from_corners((0, 0), (x, y));
    assert_eq!(rect + (x, y), Rect::from_corners((3, 4), (6, 8)));
}
