//! What becomes of a cell.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::names::NAMED;
use crate::{NeighborCountError, RuleError, parse};

pub(crate) const MAX_NEIGHBORS: u8 = 8;

/// The rule of a cellular automaton: which cells are born and which survive.
///
/// It parses from `B36/S23`, `b36s23`, `23/36` (survival first) or a name, ignoring case and
/// spaces, and prints in the first form. The default is Conway's Life. A string with a
/// bounded-grid suffix is a [`RuleSpec`](crate::RuleSpec).
///
/// ```
/// use lifelike::Rule;
///
/// let rule: Rule = "23/36".parse()?;
/// assert_eq!(rule.to_string(), "B36/S23");
/// assert_eq!(rule, "HighLife".parse()?);
/// # Ok::<(), lifelike::RuleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    // In both masks, bit n stands for n live neighbours.
    pub(crate) birth: u16,
    pub(crate) survival: u16,
}

impl Rule {
    /// Conway's Game of Life.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().to_string(), "B3/S23");
    /// ```
    pub const fn life() -> Self {
        Self {
            birth: 1 << 3,
            survival: 1 << 2 | 1 << 3,
        }
    }

    /// The rule in which a dead cell is born with any of the `birth` counts of live neighbours,
    /// and a live cell survives with any of the `survival` counts.
    ///
    /// # Errors
    /// If a count is above 8.
    ///
    /// ```
    /// use lifelike::Rule;
    ///
    /// assert_eq!(Rule::from_counts(&[3], &[2, 3]), Ok(Rule::life()));
    /// ```
    pub fn from_counts(birth: &[u8], survival: &[u8]) -> Result<Self, NeighborCountError> {
        let mask = |list, counts: &[u8]| {
            counts.iter().try_fold(0, |mask, &count| match count {
                0..=MAX_NEIGHBORS => Ok(mask | 1 << count),
                _ => Err(NeighborCountError { list, count }),
            })
        };
        Ok(Self {
            birth: mask("birth", birth)?,
            survival: mask("survival", survival)?,
        })
    }

    /// The rules that parse by name, with their usual names. Life comes first.
    ///
    /// ```
    /// use lifelike::Rule;
    ///
    /// assert_eq!(Rule::named().next(), Some(("Life", Rule::life())));
    /// ```
    pub fn named() -> impl ExactSizeIterator<Item = (&'static str, Rule)> + Clone {
        NAMED.iter().map(|entry| (entry.name, entry.rule.clone()))
    }

    /// The rule's usual name, if it is one of [`Rule::named`].
    ///
    /// ```
    /// assert_eq!("B2/S".parse::<lifelike::Rule>()?.name(), Some("Seeds"));
    /// # Ok::<(), lifelike::RuleError>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        NAMED
            .iter()
            .find(|entry| entry.rule == *self)
            .map(|entry| entry.name)
    }

    /// Whether a cell with this many live neighbours is alive in the next generation.
    ///
    /// `None` if the count does not decide that. For a life-like rule, that is only a count above 8.
    ///
    /// ```
    /// let life = lifelike::Rule::life();
    /// assert_eq!(life.next(true, 2), Some(true));
    /// assert_eq!(life.next(false, 2), Some(false));
    /// ```
    pub fn next(&self, alive: bool, neighbors: u8) -> Option<bool> {
        let mask = if alive { self.survival } else { self.birth };
        (neighbors <= MAX_NEIGHBORS).then(|| mask >> neighbors & 1 == 1)
    }

    /// The counts of live neighbours at which a dead cell is born, ascending.
    ///
    /// `None` is for rules that counts alone do not describe; every life-like rule gives `Some`.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().birth_counts(), Some(vec![3]));
    /// ```
    pub fn birth_counts(&self) -> Option<Vec<u8>> {
        Some(counts(self.birth).collect())
    }

    /// The counts of live neighbours at which a live cell survives, ascending.
    ///
    /// `None` is for rules that counts alone do not describe; every life-like rule gives `Some`.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().survival_counts(), Some(vec![2, 3]));
    /// ```
    pub fn survival_counts(&self) -> Option<Vec<u8>> {
        Some(counts(self.survival).collect())
    }

    /// Whether a dead cell with no live neighbours is born, so that empty space comes alive.
    ///
    /// ```
    /// assert!("B03/S23".parse::<lifelike::Rule>()?.has_b0());
    /// # Ok::<(), lifelike::RuleError>(())
    /// ```
    pub fn has_b0(&self) -> bool {
        self.birth & 1 == 1
    }
}

fn counts(mask: u16) -> impl Iterator<Item = u8> {
    (0..=MAX_NEIGHBORS).filter(move |count| mask >> count & 1 == 1)
}

impl Default for Rule {
    fn default() -> Self {
        Self::life()
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        parse::rule(text)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = alloc::string::String::new();
        for (prefix, mask) in [("B", self.birth), ("/S", self.survival)] {
            text.push_str(prefix);
            counts(mask).try_for_each(|count| write!(text, "{count}"))?;
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
