//! Pasting one pattern onto another.

use crate::Pattern;

/// How pasted cells combine with those that are already there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Paste {
    /// The source's whole bounding box is copied, dead cells too.
    Copy,
    /// The source's live cells are copied, in their states. Its dead cells change nothing.
    #[default]
    Or,
    /// Where both have a live cell, it dies. The source's other live cells are copied.
    Xor,
    /// The cells under the source's live cells die.
    Erase,
}

impl Pattern {
    /// Pastes `source` at its own coordinates. To paste it by its corner, use
    /// [`place`](Self::place); to clip it, paste its [`window`](Self::window).
    ///
    /// ```
    /// # use lifelike_cells::{Paste, Pattern};
    /// let mut row = Pattern::from([(0, 0), (1, 0), (2, 0), (3, 0)]);
    /// row.paste(&Pattern::from([(1, 0), (5, 0)]), Paste::Copy);
    /// assert_eq!(row.to_string(), "OO...O");
    /// row.paste(&Pattern::from([(1, 0), (2, 0)]), Paste::Xor);
    /// assert_eq!(row.to_string(), "O.O..O");
    /// ```
    pub fn paste(&mut self, source: &Self, mode: Paste) {
        match mode {
            Paste::Copy => {
                if let Some(bounds) = source.bounding_box() {
                    *self -= self.window(bounds);
                    *self |= source;
                }
            }
            Paste::Or => {
                // A union keeps the left side's states, so the old cells must go first.
                if !(self.digits.is_empty() && source.digits.is_empty()) {
                    *self -= source;
                }
                *self |= source;
            }
            Paste::Xor => *self ^= source,
            Paste::Erase => *self -= source,
        }
    }
}
