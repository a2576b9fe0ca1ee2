//! Pasting, filling, windows and resizing, against the same edits cell by cell.

use lifelike_grid::{Grid, GridError, Paste, Pattern, Rect, Rule};
use lifelike_oracle::{proptest_config, strategies};
use proptest::prelude::*;

use crate::{grids, states, topologies};

fn rects() -> impl Strategy<Value = Rect> {
    let corners = prop_oneof![3 => (-1..4i64, -1..2i64), 1 => (-140..140i64, -9..9i64)];
    let sizes = prop_oneof![2 => (1..5u64, 1..4u64), 1 => (1..150u64, 1..4u64)];
    (corners, sizes).prop_map(|(corner, (width, height))| Rect::new(corner, width, height).unwrap())
}

fn fits(grid: &Grid, rect: Rect) -> bool {
    rect.width() <= grid.width().into() && rect.height() <= grid.height().into()
}

fn paste_cell_by_cell(grid: &Grid, pattern: &Pattern, mode: Paste, clip: bool) -> Option<Grid> {
    let (mut grid, bounds) = (grid.clone(), pattern.bounding_box()?);
    let whole = grid.rect();
    if mode == Paste::Copy {
        (clip || fits(&grid, bounds)).then_some(())?;
        for cell in bounds
            .points()
            .filter(|&cell| !clip || whole.contains(cell))
        {
            grid.set(cell, false).ok()?;
        }
    }
    for (cell, state) in pattern
        .states()
        .filter(|&(cell, _)| !clip || whole.contains(cell))
    {
        let dies = mode == Paste::Erase || mode == Paste::Xor && grid.get(cell);
        grid.set_state(cell, if dies { 0 } else { state }).ok()?;
    }
    Some(grid)
}

proptest! {
    #![proptest_config(proptest_config(500))]

    #[test]
    fn pasting_sets_each_cell(grid in grids(), rect in rects(), noise in prop::collection::vec(1..256u16, 31)) {
        let state = |noise: &u16| (noise % grid.rule().states()) as u8;
        let mut pattern = Pattern::from_states(rect.points().zip(noise.iter().cycle().map(state)));
        pattern.set(rect.top_left(), true);
        for mode in [Paste::Copy, Paste::Or, Paste::Xor, Paste::Erase] {
            for clip in [false, true] {
                let (mut pasted, expected) = (grid.clone(), paste_cell_by_cell(&grid, &pattern, mode, clip));
                let outcome = if clip { pasted.paste_clipped(&pattern, mode) } else { pasted.paste(&pattern, mode) };
                prop_assert_eq!(outcome.is_ok(), expected.is_some());
                prop_assert_eq!(&pasted, expected.as_ref().unwrap_or(&grid), "{:?}, clip {}", mode, clip);
            }
        }
    }

    #[test]
    fn filling_sets_each_cell_in_reading_order(mut grid in grids(), rect in rects(), bits: u64) {
        let (before, mut expected, mut asked) = (grid.clone(), grid.clone(), Vec::new());
        let is_alive = |at: usize| bits >> (at % 61) & 1 == 1;
        let outcome = grid.fill_with(rect, |cell| {
            asked.push(cell);
            is_alive(asked.len() - 1)
        });
        let is_valid = fits(&grid, rect) && rect.points().enumerate().all(|(at, cell)| expected.set(cell, is_alive(at)).is_ok());
        prop_assert_eq!(outcome.is_ok(), is_valid);
        prop_assert_eq!(grid, if is_valid { expected } else { before });
        prop_assert!(!is_valid || rect.points().eq(asked));
    }

    #[test]
    fn a_wrapped_window_has_each_points_state(grid in grids(), rect in rects()) {
        let expected = Pattern::from_states(rect.points().map(|cell| (cell, grid.state(cell))));
        prop_assert_eq!(grid.wrapped_window(rect), Ok(expected));
    }

    #[test]
    fn a_new_topology_keeps_the_cells_that_fit(
        mut grid in grids(),
        topology in prop_oneof![strategies::bounded_topology(), topologies()],
    ) {
        let mut expected = states(&grid);
        grid.set_generation(7);
        grid.set_topology(topology).unwrap();
        expected.retain(|&cell, _| grid.rect().contains(cell));
        prop_assert_eq!((states(&grid), grid.topology(), grid.generation()), (expected, topology, 7));
    }
}

#[test]
fn resizing_keeps_the_kind_of_edge() {
    for (before, after) in [
        ("T4,4", Some("T9,2")),
        ("P4,4", Some("P9,2")),
        ("K4*,4", None),
        ("T4+1,4", None),
    ] {
        let mut grid = Grid::new(before.parse().unwrap(), Rule::life()).unwrap();
        assert!(grid.resize(0, 2).is_err() && grid.resize(u32::MAX, u32::MAX).is_err());
        assert_eq!(
            matches!(grid.resize(9, 2), Err(GridError::NotResizable { .. })),
            after.is_none()
        );
        assert_eq!(grid.topology(), after.unwrap_or(before).parse().unwrap());
    }
}

#[test]
fn extreme_regions_wrap_or_are_refused() {
    let everything = Rect::from_corners((i64::MIN, i64::MIN), (i64::MAX, i64::MAX));
    let corner = Rect::from_corners((i64::MAX - 1, i64::MAX), (i64::MAX, i64::MAX));
    for topology in ["T10,10", "T10+3,10", "K10*,10"] {
        let mut grid = Grid::new(topology.parse().unwrap(), Rule::life()).unwrap();
        assert!(matches!(
            grid.fill_with(everything, |_| true),
            Err(GridError::RegionTooLarge { .. })
        ));
        assert!(matches!(
            grid.wrapped_window(everything),
            Err(GridError::WindowTooLarge { .. })
        ));
        grid.fill_with(corner, |_| true).unwrap();
        assert_eq!(grid.wrapped_window(corner), Ok(Pattern::filled(corner)));
        let dying = Pattern::from_states([((6, 7), 2), ((7, 7), 2)]);
        assert!(matches!(
            grid.paste(&dying, Paste::Copy),
            Err(GridError::NoSuchState { .. })
        ));
        assert_eq!(grid.population(), 2);
    }
}
