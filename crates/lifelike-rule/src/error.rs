//! Why a rule or a grid size was refused.

use alloc::string::String;
use core::fmt;

use crate::hensel;

/// Why a rule string was refused, and where.
///
/// ```
/// use lifelike::{Rule, RuleErrorKind};
///
/// let error = "B39/S23".parse::<Rule>().unwrap_err();
/// assert_eq!((error.kind(), error.position()), (RuleErrorKind::Syntax, 2));
/// assert_eq!(
///     error.to_string(),
///     "expected a neighbour count from 0 to 8, found '9' (character 3 of the rule)"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause} (character {character} of the rule)")]
pub struct RuleError {
    cause: Cause,
    position: usize,
    character: usize,
}

impl RuleError {
    pub(crate) fn new(text: &str, position: usize, cause: Cause) -> Self {
        let character = text[..position].chars().count() + 1;
        Self {
            cause,
            position,
            character,
        }
    }

    /// The byte offset of the offending character, or the string's length if it ends too soon.
    ///
    /// ```
    /// let text = "B3/S2x";
    /// let error = text.parse::<lifelike::Rule>().unwrap_err();
    /// assert_eq!(&text[error.position()..], "x");
    /// ```
    pub fn position(&self) -> usize {
        self.position
    }

    /// What sort of mistake this is.
    ///
    /// ```
    /// use lifelike::{Rule, RuleErrorKind};
    ///
    /// let error = "W110".parse::<Rule>().unwrap_err();
    /// assert_eq!(error.kind(), RuleErrorKind::Unsupported);
    /// ```
    pub fn kind(&self) -> RuleErrorKind {
        match self.cause {
            Cause::Expected { .. }
            | Cause::Invalid(_)
            | Cause::NoSuchLetter { .. }
            | Cause::MapLength(_) => RuleErrorKind::Syntax,
            Cause::UnknownName(_) => RuleErrorKind::UnknownName,
            Cause::Unsupported(_) => RuleErrorKind::Unsupported,
            Cause::Suffix => RuleErrorKind::UnexpectedSuffix,
        }
    }
}

/// The sorts of [`RuleError`].
///
/// ```
/// use lifelike::{Rule, RuleErrorKind};
///
/// let error = "B3/S23:T24,24".parse::<Rule>().unwrap_err();
/// assert_eq!(error.kind(), RuleErrorKind::UnexpectedSuffix);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// The string is malformed.
    Syntax,
    /// The string is a name, but not one of [`Rule::named`](crate::Rule::named).
    UnknownName,
    /// The rule is of a family that Lifelike does not run. The message names it.
    Unsupported,
    /// A [`Rule`](crate::Rule) was given a bounded-grid suffix, which only a
    /// [`RuleSpec`](crate::RuleSpec) can hold.
    UnexpectedSuffix,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Expected {
        what: &'static str,
        found: Option<char>,
    },
    Invalid(&'static str),
    NoSuchLetter {
        count: u8,
        letter: char,
    },
    MapLength(usize),
    UnknownName(String),
    /// A family of rules, in the plural.
    Unsupported(&'static str),
    Suffix,
}

impl fmt::Display for Cause {
    // The user's text is written with `{:?}`, which escapes control characters.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected {
                what,
                found: Some(found),
            } => write!(f, "expected {what}, found {found:?}"),
            Self::Expected { what, found: None } => write!(f, "expected {what}, found nothing"),
            Self::Invalid(why) => f.write_str(why),
            Self::NoSuchLetter { count, letter } => {
                let known: String = hensel::letters(*count).map(|(known, _)| known).collect();
                let known = if known.is_empty() { "none" } else { &known };
                write!(
                    f,
                    "the count {count} has no Hensel letter {letter:?}: it has {known}"
                )
            }
            Self::MapLength(length) => write!(
                f,
                "expected 86, 22 or 6 characters of MAP data, found {length}"
            ),
            Self::UnknownName(name) => write!(
                f,
                "unknown rule {name:?}: expected counts such as B3/S23 or a name such as \
                 HighLife; rule tables are not supported"
            ),
            Self::Unsupported(family) => write!(f, "{family} are not supported"),
            Self::Suffix => {
                f.write_str("a `Rule` has no bounded-grid suffix: parse this as a `RuleSpec`")
            }
        }
    }
}

/// A neighbour count given to [`Rule::from_counts`](crate::Rule::from_counts) is above 8.
///
/// ```
/// let error = lifelike::Rule::from_counts(&[3], &[2, 9]).unwrap_err();
/// assert_eq!(error.to_string(), "survival count 9 is out of range: a cell has 8 neighbours");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{list} count {count} is out of range: a cell has 8 neighbours")]
pub struct NeighborCountError {
    pub(crate) list: &'static str,
    pub(crate) count: u8,
}

/// Why a [`Topology`](crate::Topology) could not be made.
///
/// ```
/// use lifelike::{Topology, TopologyError};
///
/// assert!(matches!(Topology::torus(0, 7), Err(TopologyError::ZeroSize { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TopologyError {
    /// The width or the height is 0.
    #[error("a grid of {width} x {height} has no cells: each side must be at least 1")]
    #[non_exhaustive]
    ZeroSize {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
}
