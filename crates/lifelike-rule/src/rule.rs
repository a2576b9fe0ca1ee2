//! What becomes of a cell.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::error::Cause;
use crate::table::{CENTER, Table};
use crate::{Neighborhood, RuleError, hensel, map, names, parse, transition};

pub(crate) const MAX_NEIGHBORS: u8 = 8;

/// The rule of a cellular automaton: which cells are born and which survive.
///
/// It parses from `B36/S23`, `b36s23`, `23/36` (survival first) or a name, ignoring case and
/// spaces, and prints in the first form. The default is Conway's Life. A string with a
/// bounded-grid suffix is a [`RuleSpec`](crate::RuleSpec).
///
/// The same call reads von Neumann (`B2/S013V`), hexagonal (`B2/S34H`), isotropic (`B2-a/S12`),
/// `MAP` and Generations (`345/2/4`) rules, and takes `LifeHistory` and `LifeSuper` for their base
/// rule. Two rules are equal when they print alike.
///
/// ```
/// use lifelike::Rule;
///
/// let rule: Rule = "23/36".parse()?;
/// assert_eq!(rule.to_string(), "B36/S23");
/// assert_eq!(rule, "HighLife".parse()?);
/// # Ok::<(), lifelike::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(crate) transition: Transition,
    pub(crate) neighborhood: Neighborhood,
    pub(crate) states: u16,
}

/// Who is born and who survives. Each canonical string has one representation.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Transition {
    /// In both masks, bit n stands for n live neighbours.
    Counts {
        birth: u16,
        survival: u16,
    },
    /// Only for a table that counts do not describe.
    Isotropic(Table),
    Map(Table),
}

impl Rule {
    /// Conway's Game of Life.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().to_string(), "B3/S23");
    /// ```
    pub const fn life() -> Self {
        Self::life_like(1 << 3, 1 << 2 | 1 << 3)
    }

    const fn life_like(birth: u16, survival: u16) -> Self {
        Self {
            transition: Transition::Counts { birth, survival },
            neighborhood: Neighborhood::Moore,
            states: 2,
        }
    }

    /// The rule in which a dead cell is born with any of the `birth` counts of live neighbours,
    /// and a live cell survives with any of the `survival` counts.
    ///
    /// ```
    /// use lifelike::Rule;
    ///
    /// assert_eq!(Rule::from_counts(&[3], &[2, 3]), Ok(Rule::life()));
    ///
    /// let error = Rule::from_counts(&[3], &[2, 9]).unwrap_err();
    /// assert_eq!(error.to_string(), "survival count 9 is out of range: a cell has 8 neighbours");
    /// ```
    ///
    /// # Errors
    /// If a count is above 8.
    pub fn from_counts(birth: &[u8], survival: &[u8]) -> Result<Self, RuleError> {
        let mask = |list, counts: &[u8]| {
            counts.iter().try_fold(0, |mask, &count| match count {
                0..=MAX_NEIGHBORS => Ok(mask | 1 << count),
                _ => Err(RuleError::unplaced(Cause::Count { list, count })),
            })
        };
        Ok(Self::life_like(
            mask("birth", birth)?,
            mask("survival", survival)?,
        ))
    }

    /// The rules that parse by name, with their usual names. Life comes first.
    ///
    /// ```
    /// use lifelike::Rule;
    ///
    /// assert_eq!(Rule::named().next(), Some(("Life", Rule::life())));
    /// ```
    pub fn named() -> impl ExactSizeIterator<Item = (&'static str, Rule)> + Clone {
        names::all().collect::<Vec<_>>().into_iter()
    }

    /// The rule's usual name, if it is one of [`Rule::named`].
    ///
    /// ```
    /// assert_eq!("B2/S".parse::<lifelike::Rule>()?.name(), Some("Seeds"));
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        names::of(self)
    }

    /// How many states a cell can have: 2, or up to 256 under a Generations rule.
    ///
    /// State 0 is dead and state 1 alive. The others are dying: they count up, then return to 0.
    ///
    /// ```
    /// assert_eq!("Brian's Brain".parse::<lifelike::Rule>()?.states(), 3);
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    #[inline]
    pub const fn states(&self) -> u16 {
        self.states
    }

    /// The cells that count as neighbours.
    ///
    /// ```
    /// use lifelike::{Neighborhood, Rule};
    ///
    /// assert_eq!(Rule::life().neighborhood(), Neighborhood::Moore);
    /// ```
    #[inline]
    pub const fn neighborhood(&self) -> Neighborhood {
        self.neighborhood
    }

    /// Whether a cell with this many live neighbours is alive in the next generation.
    ///
    /// `None` if the count is more than the neighbourhood holds, or if counts alone do not describe
    /// the rule. Under a Generations rule, this is about cells in states 0 and 1.
    ///
    /// ```
    /// let life = lifelike::Rule::life();
    /// assert_eq!(life.next(true, 2), Some(true));
    /// assert_eq!(life.next(false, 2), Some(false));
    /// ```
    pub fn next(&self, alive: bool, neighbors: u8) -> Option<bool> {
        let (birth, survival) = self.count_masks()?;
        let mask = if alive { survival } else { birth };
        (neighbors <= self.neighborhood.size()).then(|| mask >> neighbors & 1 == 1)
    }

    /// The counts of live neighbours at which a dead cell is born, ascending.
    ///
    /// `None` is for rules that counts alone do not describe; every life-like rule gives `Some`.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().birth_counts(), Some(vec![3]));
    /// ```
    pub fn birth_counts(&self) -> Option<Vec<u8>> {
        Some(counts(self.count_masks()?.0).collect())
    }

    /// The counts of live neighbours at which a live cell survives, ascending.
    ///
    /// `None` is for rules that counts alone do not describe; every life-like rule gives `Some`.
    ///
    /// ```
    /// assert_eq!(lifelike::Rule::life().survival_counts(), Some(vec![2, 3]));
    /// ```
    pub fn survival_counts(&self) -> Option<Vec<u8>> {
        Some(counts(self.count_masks()?.1).collect())
    }

    /// Whether a dead cell with no live neighbours is born, so that empty space comes alive.
    ///
    /// ```
    /// assert!("B03/S23".parse::<lifelike::Rule>()?.has_b0());
    /// # Ok::<(), lifelike::Error>(())
    /// ```
    pub fn has_b0(&self) -> bool {
        transition::is_alive_next(self, 0)
    }

    /// The birth and survival counts in the rule's own neighbourhood.
    pub(crate) fn count_masks(&self) -> Option<(u16, u16)> {
        match &self.transition {
            &Transition::Counts { birth, survival } => Some((birth, survival)),
            Transition::Isotropic(_) => None,
            Transition::Map(table) => table.count_masks(self.neighborhood),
        }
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
        let digits = |mask| -> String { counts(mask).map(|n| char::from(b'0' + n)).collect() };
        let (states, suffix) = (self.states, self.neighborhood.suffix());
        let lists = |birth, survival| match states {
            2 => format!("B{birth}/S{survival}{suffix}"),
            _ => format!("{survival}/{birth}/{states}{suffix}"),
        };
        f.pad(&match &self.transition {
            &Transition::Counts { birth, survival } => lists(digits(birth), digits(survival)),
            Transition::Isotropic(table) => {
                lists(hensel::list(table, 0), hensel::list(table, CENTER))
            }
            Transition::Map(table) => {
                let data = map::encode(table, map::cells(self.neighborhood, states > 2));
                match states {
                    2 => format!("MAP{data}"),
                    _ => format!("MAP{data}/{states}"),
                }
            }
        })
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
