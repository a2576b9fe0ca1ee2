//! Set operations on patterns, a word at a time.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use crate::words::{self, Key, Word};
use crate::{Pattern, Rect};

impl Pattern {
    /// Every cell of a rectangle, alive. It takes about 3 bits a cell.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Rect};
    /// let ring = Pattern::filled(Rect::from_corners((0, 0), (2, 2))) ^ Pattern::from([(1, 1)]);
    /// assert_eq!(ring.to_string(), "OOO\nO.O\nOOO");
    /// ```
    pub fn filled(rect: Rect) -> Self {
        let row = |y| {
            (rect.left()..=rect.right()).step_by(64).map(move |x| {
                let bits = u64::MAX >> (63 - rect.right().abs_diff(x).min(63));
                Word { x, y, bits }
            })
        };
        words::to_pattern((rect.top()..=rect.bottom()).flat_map(row))
    }
}

/// One digit of the states at `key`: `a`'s where it has a cell, and else `b`'s.
fn digit(a: &Pattern, b: &Pattern, place: usize, key: Key) -> u64 {
    a.digit(place, key) | b.digit(place, key) & !a.word(key)
}

fn merge(a: &Pattern, b: &Pattern, combine: impl Fn(u64, u64) -> u64) -> Pattern {
    let mut merged = merge_cells(a, b, combine);
    let plane = |place| {
        let words = merged.words.iter();
        from_sorted(words.map(|(&key, live)| (key, live & digit(a, b, place, key))))
    };
    merged.digits = (0..a.digits.len().max(b.digits.len())).map(plane).collect();
    merged.trim();
    merged
}

fn from_sorted(words: impl Iterator<Item = (Key, u64)>) -> Pattern {
    words::from_aligned(words.filter(|&(_, bits)| bits != 0).collect())
}

/// Walks both patterns in reading order, and combines the words at each position.
fn merge_cells(a: &Pattern, b: &Pattern, combine: impl Fn(u64, u64) -> u64) -> Pattern {
    let (mut a, mut b) = (a.words.iter().peekable(), b.words.iter().peekable());
    let merged = core::iter::from_fn(|| {
        let key = a
            .peek()
            .into_iter()
            .chain(b.peek())
            .map(|word| *word.0)
            .min()?;
        let [in_a, in_b] = [&mut a, &mut b].map(|side| {
            side.next_if(|word| *word.0 == key)
                .map_or(0, |word| *word.1)
        });
        Some((key, combine(in_a, in_b)))
    });
    from_sorted(merged)
}

/// Merges `b` into `a`. Adding many small parts to a large scene must not rebuild it each time.
fn merge_into(a: &mut Pattern, b: &Pattern, combine: impl Fn(u64, u64) -> u64) {
    let keeps_the_rest = combine(u64::MAX, 0) == u64::MAX;
    if keeps_the_rest && b.words.len() <= a.words.len() {
        a.widen(b.digits.len());
        for (&key, &in_b) in &b.words {
            for place in 0..a.digits.len() {
                let bits = digit(a, b, place, key) & combine(a.word(key), in_b);
                a.digits[place].update(key, |_| bits);
            }
            a.update(key, |in_a| combine(in_a, in_b));
        }
        a.trim();
    } else {
        *a = merge(a, b, combine);
    }
}

macro_rules! operator {
    ($doc:literal, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $combine:expr) => {
        #[doc = $doc]
        impl $Op<&Pattern> for &Pattern {
            type Output = Pattern;

            fn $op(self, other: &Pattern) -> Pattern {
                merge(self, other, $combine)
            }
        }

        #[doc = $doc]
        impl $Op<&Pattern> for Pattern {
            type Output = Pattern;

            fn $op(mut self, other: &Pattern) -> Pattern {
                self.$assign(other);
                self
            }
        }

        #[doc = $doc]
        impl $Op for Pattern {
            type Output = Pattern;

            fn $op(self, other: Pattern) -> Pattern {
                self.$op(&other)
            }
        }

        #[doc = $doc]
        impl $Assign for Pattern {
            fn $assign(&mut self, other: Pattern) {
                self.$assign(&other);
            }
        }

        #[doc = $doc]
        impl $Assign<&Pattern> for Pattern {
            fn $assign(&mut self, other: &Pattern) {
                merge_into(self, other, $combine);
            }
        }
    };
}

operator!(
    "The cells live in either.",
    BitOr::bitor,
    BitOrAssign::bitor_assign,
    |a, b| a | b
);
operator!(
    "The cells live in both.",
    BitAnd::bitand,
    BitAndAssign::bitand_assign,
    |a, b| a & b
);
operator!(
    "The cells live in just one.",
    BitXor::bitxor,
    BitXorAssign::bitxor_assign,
    |a, b| a ^ b
);
operator!(
    "The cells live in the first only.",
    Sub::sub,
    SubAssign::sub_assign,
    |a, b| a & !b
);
