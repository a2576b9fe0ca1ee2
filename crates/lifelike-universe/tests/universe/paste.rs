//! Pasting, against the same edits cell by cell.

use lifelike_oracle::proptest_config;
use lifelike_universe::{Paste, Pattern, Rect, UniverseError};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{ENGINES, R_PENTOMINO, universe};

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn pasting_sets_each_cell(
        rule in select(&["B3/S23", "B03/S23", "345/2/4", "B3/S23:T9,0", "B3/S23:T0,9", "B3/S23:T9,9"][..]),
        engine in select(&ENGINES[..]),
        mode in select(&[Paste::Copy, Paste::Or, Paste::Xor, Paste::Erase][..]),
        cells in prop::collection::vec(((-3..6i64, -3..6i64), 0..3u16), 1..12),
    ) {
        let mut pasted = universe(rule, R_PENTOMINO, engine);
        pasted.advance(3u64).unwrap();
        let (mut expected, living) = (pasted.clone(), pasted.rule().states() - 1);
        let pattern = Pattern::from_states(cells.iter().map(|&(cell, state)| (cell, (1 + state % living) as u8)));
        if mode == Paste::Copy {
            pattern.bounding_box().unwrap().points().for_each(|cell| expected.set(cell, false).unwrap());
        }
        for (cell, state) in pattern.states() {
            let dies = mode == Paste::Erase || mode == Paste::Xor && expected.get(cell);
            expected.set_state(cell, if dies { 0 } else { state }).unwrap();
        }
        pasted.paste(&pattern, mode).unwrap();
        prop_assert_eq!(pasted.to_pattern(), expected.to_pattern());
    }
}

#[test]
fn a_vast_copy_clears_the_plane_but_not_a_live_background() {
    let vast = Rect::from_corners((-1i64 << 40, -1 << 40), (1i64 << 40, 1 << 40));
    let corners = Pattern::from([vast.top_left(), vast.bottom_right()]);
    let mut life = universe("B3/S23", R_PENTOMINO, ENGINES[0]);
    life.paste(&corners, Paste::Copy).unwrap();
    assert_eq!(life.to_pattern(), Ok(corners.clone()));

    let mut lit = universe("B03/S23", R_PENTOMINO, ENGINES[0]);
    lit.step().unwrap();
    let before = lit.to_pattern();
    assert!(matches!(
        lit.paste(&corners, Paste::Copy),
        Err(UniverseError::OutOfMemory { .. })
    ));
    assert_eq!(lit.to_pattern(), before);
}
