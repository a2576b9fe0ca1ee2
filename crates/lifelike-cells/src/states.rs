//! The states of a pattern's cells. The `words` module describes the planes that hold them.

use alloc::vec::Vec;
use core::{array, iter};

use crate::words::{self, Key, MAX_PLANES, Word, locate};
use crate::{Pattern, Point};

impl Pattern {
    /// The cell's state: 0 is dead, 1 is alive, and from 2 up it is dying under a Generations rule.
    pub fn state(&self, point: impl Into<Point>) -> u8 {
        let (key, bit) = locate(point.into());
        words::state_at(&self.stack(key, self.word(key)), bit)
    }

    /// Sets the cell's state. Every other method counts a cell in any state but 0 as live.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let mut pattern = Pattern::new();
    /// pattern.set_state((0, 0), 2);
    /// assert_eq!((pattern.state((0, 0)), pattern.population()), (2, 1));
    /// ```
    pub fn set_state(&mut self, point: impl Into<Point>, state: u8) {
        let (key, bit) = locate(point.into());
        let put = |on: bool| move |bits: u64| bits & !(1 << bit) | u64::from(on) << bit;
        self.update(key, put(state != 0));
        let digits = state.saturating_sub(1);
        self.widen((u8::BITS - digits.leading_zeros()) as usize);
        for (place, plane) in self.digits.iter_mut().enumerate() {
            plane.update(key, put(digits >> place & 1 == 1));
        }
        self.trim();
    }

    /// The highest state of any cell: 0 if the pattern is empty, and 1 if no cell is dying.
    pub fn max_state(&self) -> u8 {
        let Some(highest) = self.digits.last() else {
            return u8::from(!self.is_empty());
        };
        let in_word = |(&key, &bits)| words::max_state(&self.stack(key, bits));
        highest.words.iter().map(in_word).max().unwrap_or(0)
    }

    /// The live cells with their states, in reading order.
    pub fn states(&self) -> impl Iterator<Item = (Point, u8)> + Clone {
        words::stacks(self).flat_map(|(word, stack)| {
            let state = move |cell: Point| words::state_at(&stack, (cell.x & 63) as u32);
            word.cells().map(move |cell| (cell, state(cell)))
        })
    }

    /// The pattern with these cells in these states. Of a cell given twice, the later state holds.
    ///
    /// ```
    /// # use lifelike_cells::Pattern;
    /// let pattern = Pattern::from_states([((0, 0), 1), ((1, 0), 2), ((0, 0), 0)]);
    /// assert_eq!((pattern.population(), pattern.max_state()), (1, 2));
    /// ```
    pub fn from_states(cells: impl IntoIterator<Item = (impl Into<Point>, u8)>) -> Self {
        let mut pattern = Self::new();
        for (point, state) in cells {
            pattern.set_state(point, state);
        }
        pattern
    }

    pub(crate) fn word(&self, key: Key) -> u64 {
        self.words.get(&key).copied().unwrap_or(0)
    }

    /// One word of a digit's plane.
    pub(crate) fn digit(&self, place: usize, key: Key) -> u64 {
        self.digits.get(place).map_or(0, |plane| plane.word(key))
    }

    /// Each plane's word at `key`, for the cells in `live`.
    fn stack(&self, key: Key, live: u64) -> [u64; MAX_PLANES] {
        array::from_fn(|plane| match plane {
            0 => live,
            _ => self.digit(plane - 1, key) & live,
        })
    }

    /// Makes room for this many digits. `trim` must follow.
    pub(crate) fn widen(&mut self, digits: usize) {
        if digits > self.digits.len() {
            self.digits.resize_with(digits, Self::new);
        }
    }

    /// Drops the leading digits that no cell uses, so that equal patterns are stored alike.
    pub(crate) fn trim(&mut self) {
        while self.digits.pop_if(|plane| plane.is_empty()).is_some() {}
    }

    /// Applies a change of position, or a choice of cells by position, to every plane.
    pub(crate) fn map_planes(&self, change: impl Fn(&Self) -> Self) -> Self {
        let mut changed = change(self);
        changed.digits = self.digits.iter().map(change).collect();
        changed.trim();
        changed
    }

    /// The cells in the states that a rule with this many has.
    pub(crate) fn within_states(&self, states: u16) -> Self {
        let kept: Vec<_> = words::stacks(self)
            .map(|(word, stack)| (word, stack, words::within_states(&stack, states)))
            .collect();
        let plane = |plane: usize| {
            words::to_pattern(kept.iter().map(|&(word, stack, mask)| Word {
                bits: stack[plane] & mask,
                ..word
            }))
        };
        let digits = (1..words::plane_count(self)).map(plane);
        words::from_planes(iter::once(plane(0)).chain(digits).collect())
    }
}
