//! Grouping cells, against a flood fill.

use lifelike_cells::{Pattern, Point};
use proptest::prelude::*;

proptest! {
    #![proptest_config(lifelike_oracle::proptest_config(200))]

    #[test]
    fn components_are_what_a_flood_fill_finds(
        cells in prop::collection::vec(((-20..20_i64, -20..20_i64), 1..4_u8), 0..60),
        reach in 0..9_u64,
    ) {
        let pattern = Pattern::from_states(cells);
        let (mut left, mut expected) = (Vec::from_iter(&pattern), Vec::new());
        while !left.is_empty() {
            let (mut group, mut visited) = (vec![left.remove(0)], 0);
            while let Some(&Point { x, y }) = group.get(visited) {
                visited += 1;
                group.extend(left.extract_if(.., |at| at.x.abs_diff(x).max(at.y.abs_diff(y)) <= reach));
            }
            expected.push(Pattern::from_states(group.into_iter().map(|at| (at, pattern.state(at)))));
        }
        prop_assert_eq!(pattern.components(reach), expected);
    }
}

#[test]
fn the_reach_may_span_the_plane() {
    let corners = Pattern::from([(i64::MIN, i64::MIN), (i64::MAX, i64::MAX)]);
    assert_eq!(corners.components(u64::MAX - 1).len(), 2);
    assert_eq!(corners.components(u64::MAX).len(), 1);
}
