//! Cell access, set operations, words and pictures.

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Rect};
use lifelike_oracle::proptest_config;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::model::{Model, assert_matches, coordinate, model, pattern, points};

/// Two models, the second with a share of the first's cells.
fn overlapping_models() -> impl Strategy<Value = (Model, Model)> {
    (model(), model(), 1..5_usize).prop_map(|(a, mut b, stride)| {
        b.extend(a.iter().step_by(stride));
        (a, b)
    })
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn set_and_get_agree_with_a_set(edits in vec((coordinate(), -1..2_i64, any::<bool>()), 0..200)) {
        let (mut actual, mut model) = (Pattern::new(), Model::new());
        for (x, y, alive) in edits {
            let cell = (x.into(), y.into());
            prop_assert_eq!(actual.get((x, y)), model.contains(&cell));
            actual.set((x, y), alive);
            if alive { model.insert(cell) } else { model.remove(&cell) };
        }
        assert_matches(&actual, &model);
        prop_assert_eq!(actual, pattern(&model));
    }

    #[test]
    fn set_operations_agree_with_sets((a, b) in overlapping_models()) {
        for (a, b) in [(&a, &b), (&b, &a)] {
            let (p, q) = (pattern(a), pattern(b));
            for (merged, in_place, expected) in [
                (&p | &q, p.clone() | &q, a | b),
                (&p & &q, p.clone() & &q, a & b),
                (&p ^ &q, p.clone() ^ &q, a ^ b),
                (&p - &q, p.clone() - &q, a - b),
            ] {
                assert_matches(&merged, &expected);
                prop_assert_eq!(in_place, merged);
            }
        }
    }

    #[test]
    fn extending_in_any_order_is_a_union((a, b) in overlapping_models()) {
        let mut actual = pattern(&a);
        let cells = points(&b).unwrap();
        actual.extend(cells.iter().rev().chain(&cells).copied());
        assert_matches(&actual, &(&a | &b));
    }

    #[test]
    fn cropping_keeps_the_cells_inside(
        model in model(),
        corner in (coordinate(), coordinate()),
        picks in any::<[Index; 2]>(),
    ) {
        // Corners on live cells put the rectangle's edges where a slip would show.
        let mut choices = points(&model).unwrap();
        choices.push(corner.into());
        let on_cells = Rect::from_corners(*picks[0].get(&choices), *picks[1].get(&choices));
        for rect in [on_cells, Rect::from_corners(corner, on_cells.top_left())] {
            let mut inside = model.clone();
            inside.retain(|&(x, y)| rect.contains((x as i64, y as i64)));
            assert_matches(&pattern(&model).window(rect), &inside);
        }
    }

    #[test]
    fn words_collect_from_any_column_in_any_order(
        rows in vec((coordinate(), -2..2_i64, prop_oneof![Just(0), any::<u64>()]), 0..20),
    ) {
        let live = |&(x, y, bits): &(i64, i64, u64)| {
            (0..64).filter(move |i| bits >> i & 1 == 1).map(move |i| (x.wrapping_add(i).into(), y.into()))
        };
        let actual = words::to_pattern(rows.iter().map(|&(x, y, bits)| Word { x, y, bits }));
        assert_matches(&actual, &rows.iter().flat_map(live).collect());
        prop_assert_eq!(&words::to_pattern(words::from_pattern(&actual)), &actual);
    }
}

#[test]
fn display_draws_the_bounding_box() {
    assert_eq!(
        Pattern::from([(-1, -1), (1, 1)]).to_string(),
        "O..\n...\n..O"
    );
    assert_eq!(Pattern::from([(i64::MAX, i64::MAX)]).to_string(), "O");
    assert_eq!(Pattern::new().to_string(), "");
}

#[test]
fn display_describes_what_is_too_large_to_draw() {
    let far_apart = Pattern::from([(0, 0), (999_999_999_999_i64, 999_999_999_999)]);
    let expected = "(2 live cells in 1000000000000 x 1000000000000, too large to draw)";
    assert_eq!(far_apart.to_string(), expected);
}

#[test]
fn debug_lists_a_bounded_number_of_cells() {
    assert_eq!(
        format!("{:?}", Pattern::from([(0, 1), (2, 0)])),
        "Pattern {(2, 0), (0, 1)}"
    );
    let line: Pattern = (0..5000).map(|x| (x, 0)).collect();
    assert!(format!("{line:?}").ends_with("(999, 0), ..}"));
}
