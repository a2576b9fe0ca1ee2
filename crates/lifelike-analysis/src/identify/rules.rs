//! The life-like rules in which a pattern behaves the same: those that agree on every
//! neighbour count that it meets.

use alloc::vec::Vec;

use lifelike_cells::{Cancelled, Control, Pattern, words};
use lifelike_grid::Grid;
use lifelike_rule::{Rule, Topology};
use lifelike_universe::Universe;

/// The most cells of a grid, live or dead, summed over the phases, that are looked at.
const MAX_AREA: u64 = 1 << 24;

/// Bit `n` of entry 0 is set once a dead cell has had `n` live neighbours. Entry 1 is for live cells.
pub(super) struct Transitions([u16; 2]);

impl Transitions {
    /// `None` if the rule is not life-like, or the world is a tube, a strip or too large a grid.
    pub(super) fn new(universe: &Universe, period: u64) -> Option<Self> {
        universe.rule().as_block()?.count_masks()?;
        let is_readable = match universe.as_grid() {
            Some(grid) => u64::from(grid.width()) * u64::from(grid.height()) <= MAX_AREA / period,
            None => universe.topology() == Topology::plane(),
        };
        (is_readable && universe.rule().states() == 2).then_some(Self([0; 2]))
    }

    /// Notes the counts in a universe whose cells are `phase`.
    pub(super) fn note(
        &mut self,
        universe: &Universe,
        phase: &Pattern,
        control: &mut Control<'_>,
    ) -> Result<(), Cancelled> {
        match universe.as_grid() {
            Some(grid) => self.note_grid(grid, control)?,
            None => self.note_plane(phase, universe.background()),
        }
        Ok(())
    }

    fn note_grid(&mut self, grid: &Grid, control: &mut Control<'_>) -> Result<(), Cancelled> {
        const NANOS_PER_CELL: u64 = 30;
        for y in 0..grid.height() {
            if control.add_work(NANOS_PER_CELL * u64::from(grid.width())) {
                control.poll()?;
            }
            for cell in (0..grid.width()).map(|x| (x, y)) {
                self.0[usize::from(grid.get(cell))] |= 1 << grid.neighbor_count(cell);
            }
        }
        Ok(())
    }

    /// `phase` holds the cells that differ from the background.
    fn note_plane(&mut self, phase: &Pattern, background: bool) {
        let stored: Vec<_> = words::from_pattern(phase)
            .map(|it| ((it.y, it.x), it.bits))
            .collect();
        let blank = if background { u64::MAX } else { 0 };
        let word = |y, x| match stored.binary_search_by_key(&(y, x), |&(place, _)| place) {
            Ok(at) => stored[at].1 ^ blank,
            Err(_) => blank,
        };
        let mut near = Vec::new();
        for &((y, x), bits) in &stored {
            let columns = [
                (true, x),
                (bits & 1 == 1, x - 64),
                (bits >> 63 == 1, x + 64),
            ];
            for (_, x) in columns.into_iter().filter(|&(is_reached, _)| is_reached) {
                near.extend([(y - 1, x), (y, x), (y + 1, x)]);
            }
        }
        near.sort_unstable();
        near.dedup();

        self.0[usize::from(background)] |= 1 << if background { 8 } else { 0 };
        for (y, x) in near {
            let [[nw, n, ne], [w, alive, e], [sw, s, se]] = [y - 1, y, y + 1].map(|y| {
                let [west, here, east] = [x - 64, x, x + 64].map(|x| word(y, x));
                [here << 1 | west >> 63, here, here >> 1 | east << 63]
            });
            // Entry k has the cells with exactly k live neighbours so far.
            let mut having = [u64::MAX, 0, 0, 0, 0, 0, 0, 0, 0];
            for neighbor in [nw, n, ne, w, e, sw, s, se] {
                let mut carry = 0;
                for cells in &mut having {
                    (*cells, carry) = (*cells & !neighbor | carry, *cells & neighbor);
                }
            }
            for (count, cells) in having.into_iter().enumerate() {
                self.0[0] |= u16::from(cells & !alive != 0) << count;
                self.0[1] |= u16::from(cells & alive != 0) << count;
            }
        }
    }

    /// The least and the greatest rule that agree with `rule` on the counts noted.
    pub(super) fn range(&self, rule: &Rule) -> Option<(Rule, Rule)> {
        let ((birth, survival), [dead, live]) = (rule.as_block()?.count_masks()?, self.0);
        let counts = |mask: u16| (0..=8).filter(|n| mask >> n & 1 == 1).collect::<Vec<u8>>();
        let rule = |birth, survival| Rule::from_counts(&counts(birth), &counts(survival)).ok();
        rule(birth & dead, survival & live).zip(rule(birth | !dead, survival | !live))
    }
}
