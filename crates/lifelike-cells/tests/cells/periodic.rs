//! Phases, and moving boxes against their definition.

use lifelike_cells::{MovingBox, Pattern, PatternError, Phases, Rect};
use proptest::prelude::*;

fn ship() -> impl Strategy<Value = Phases> {
    let cell = (-3..3_i64, -3..3_i64).prop_map(|cell| Pattern::from([cell]));
    let (place, shift) = ((-15..15_i64, -15..15_i64), (-2..3_i64, -2..3_i64));
    (prop::collection::vec(cell, 1..5), place, shift).prop_map(|(phases, place, shift)| {
        Phases::new(phases.iter().map(|phase| phase + place).collect(), shift)
    })
}

proptest! {
    #![proptest_config(lifelike_oracle::proptest_config(300))]

    #[test]
    fn cells_within_reach_are_in_boxes_within_reach(a in ship(), b in ship()) {
        let (one, other) = (a.moving_box().unwrap(), b.moving_box().unwrap());
        let close = one.close_times(&other, 2);
        let misses = one.misses(&other, 2, &[one.drift(&other)]);
        prop_assert!(!misses || close.is_empty() || close.end <= 0);
        for time in -100..100 {
            let together = a.at(time).unwrap() | &b.at(time).unwrap();
            if together.components(2).len() == 1 {
                prop_assert!(close.contains(&time.into()), "{time} is not in {close:?}");
                prop_assert!(time < 0 || !misses);
            }
        }
    }
}

#[test]
fn the_ends_of_the_plane_are_errors() {
    let fast = Phases::new(vec![Pattern::from([(0, 0)])], (2, 0));
    assert_eq!(fast.at(-3), Ok(Pattern::from([(-6, 0)])));
    assert_eq!(fast.at(i64::MAX), Err(PatternError::OutOfRange));

    let at = |x| [Rect::from_corners((x, 0), (x, 0))];
    let slow = MovingBox::new(1 << 30, (1, 0), at(i64::MIN)).unwrap();
    let still = MovingBox::new(1 << 30, (0, 0), at(i64::MAX)).unwrap();
    assert_eq!(
        slow.close_times(&still, 0).start,
        i128::from(u64::MAX) << 30
    );
    assert_eq!(MovingBox::new(0, (0, 0), at(0)), None);
    assert_eq!(MovingBox::new(1, (0, 0), []), None);
}
