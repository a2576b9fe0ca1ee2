//! The turns and reflections that a rule respects: up to eight on the square grid, and up to twelve
//! on the hexagonal one.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Symmetry};
use lifelike_rule::{Neighborhood, Rule, Transition};

type Vector = (i64, i64);

/// A rotation or a reflection about the origin, as the images of one step right and one step down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn([Vector; 2]);

/// In the order of [`Symmetry::ALL`].
const SQUARE: [Turn; 8] = [
    Turn([(1, 0), (0, 1)]),
    Turn([(0, 1), (-1, 0)]),
    Turn([(-1, 0), (0, -1)]),
    Turn([(0, -1), (1, 0)]),
    Turn([(-1, 0), (0, 1)]),
    Turn([(1, 0), (0, -1)]),
    Turn([(0, 1), (1, 0)]),
    Turn([(0, -1), (-1, 0)]),
];

/// A hexagon's neighbours, clockwise.
const HEXAGON: [Vector; 6] = [(1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1)];

/// The symmetries of the rule's grid that commute with the rule, the identity first.
pub(crate) fn of_rule(rule: &Rule) -> Vec<Turn> {
    let mut turns: Vec<Turn> = match rule.neighborhood() {
        // Down is two neighbours on from right, or in a mirror two back.
        Neighborhood::Hexagonal => ([2, 4].into_iter())
            .flat_map(|on| (0..6).map(move |at| Turn([HEXAGON[at], HEXAGON[(at + on) % 6]])))
            .collect(),
        _ => SQUARE.into(),
    };
    // Counts are the same every way round.
    if rule.next(false, 0).is_none() {
        turns.retain(|turn| turn.commutes_with(rule));
    }
    turns
}

impl Turn {
    pub(crate) fn apply(self, (x, y): Vector) -> Vector {
        let [right, down] = self.0;
        (x * right.0 + y * down.0, x * right.1 + y * down.1)
    }

    pub(crate) fn is_mirror(self) -> bool {
        let [right, down] = self.0;
        right.0 * down.1 < right.1 * down.0
    }

    /// The same symmetry of the square grid. Eight of the hexagon's twelve have none.
    pub(crate) fn square(self) -> Option<Symmetry> {
        let at = SQUARE.iter().position(|&turn| turn == self)?;
        Some(Symmetry::ALL[at])
    }

    /// The pattern turned, in some place. `None` if it is too wide for the coordinates to be sheared.
    pub(crate) fn image(self, pattern: &Pattern) -> Option<Pattern> {
        if let Some(symmetry) = self.square() {
            return Some(pattern.transformed(symmetry));
        }
        let pattern = pattern.normalized();
        let mut cells = Vec::new();
        for (cell, state) in pattern.states() {
            // A hexagon's turns give x, y or their difference, so these two cannot overflow.
            if cell.x < 0 || cell.y < 0 {
                return None;
            }
            cells.push((self.apply(cell.into()), state));
        }
        cells.sort_unstable_by_key(|&((x, y), _)| (y, x));
        Some(Pattern::from_states(cells))
    }

    fn commutes_with(self, rule: &Rule) -> bool {
        const CENTER: u16 = 1 << 4;
        let Transition::Block(block_rule) = rule.transition();
        let bit = |(x, y): Vector| 1_u16 << (4 - x - 3 * y);
        let neighbors = rule.neighborhood().offsets().iter();
        let moves: Vec<_> = neighbors
            .map(|&at| (bit(at), bit(self.apply(at))))
            .collect();
        (0..512).all(|block: u16| {
            let live = moves.iter().filter(|(from, _)| block & from != 0);
            let image = live.fold(block & CENTER, |image, (_, to)| image | to);
            block_rule.is_alive_next(block) == block_rule.is_alive_next(image)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_square_s_turns_are_its_symmetries() {
        let hook = [(0, 0), (1, 0), (2, 0), (2, 1)];
        for (turn, symmetry) in SQUARE.into_iter().zip(Symmetry::ALL) {
            let image = Pattern::from(hook.map(|cell| turn.apply(cell)));
            assert!(image.same_shape(&Pattern::from(hook).transformed(symmetry)));
        }
    }
}
