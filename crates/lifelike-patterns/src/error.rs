//! The errors that every file format shares.

use alloc::boxed::Box;
use core::fmt;

use lifelike_cells::SnapshotError;
use lifelike_rule::{RuleError, Topology};

/// Why a pattern file could not be read, and where.
///
/// ```
/// let error = lifelike::rle::parse("x = 3, y = 1\n2o?!").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// assert_eq!(
///     error.to_string(),
///     "line 2, column 3: expected a count, a cell, `$` or `!`, but found '?'"
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    // Boxed, to keep the results of the readers' inner loops small.
    kind: Box<ParseErrorKind>,
    place: Option<Place>,
}

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl ParseError {
    pub(crate) fn new(kind: ParseErrorKind, place: Option<Place>) -> Self {
        let kind = Box::new(kind);
        Self { kind, place }
    }

    /// The line of the fault, from 1. `None` if it lies with the whole file, as when that is empty.
    ///
    /// ```
    /// assert_eq!(lifelike::rle::parse("3o$\n2o12").unwrap_err().line(), Some(2));
    /// assert_eq!(lifelike::rle::parse("").unwrap_err().line(), None);
    /// ```
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the fault, in characters from 1. `None` when [`line`](Self::line) is.
    ///
    /// ```
    /// assert_eq!(lifelike::rle::parse("3o$\n2o12").unwrap_err().column(), Some(3));
    /// ```
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// What went wrong. It prints as the message without the place.
    ///
    /// ```
    /// use lifelike::{ParseErrorKind, rle};
    ///
    /// assert_eq!(rle::parse("2o12").unwrap_err().kind(), &ParseErrorKind::CutOff);
    /// ```
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

/// The cause of a [`ParseError`].
///
/// ```
/// use lifelike::{ParseErrorKind, rle};
///
/// let error = rle::parse("999999999999o!").unwrap_err();
/// assert!(matches!(error.kind(), ParseErrorKind::TooManyCells { .. }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There is nothing but white space and comments.
    #[error("the file holds no pattern")]
    Empty,
    /// The text is in no known pattern format.
    #[error("not a pattern: expected an RLE header (`x = ...`) or cells (`b`, `o`, `$`, `!`)")]
    NotAPattern,
    /// The file was recognised as something that this reader does not take.
    #[error("this is {format}, not RLE")]
    #[non_exhaustive]
    WrongFormat {
        /// What it is, such as "a macrocell file".
        format: &'static str,
    },
    /// Something else belongs here.
    #[error("expected {expected}, but found {}", Found(*.found))]
    #[non_exhaustive]
    Unexpected {
        /// What belongs here.
        expected: &'static str,
        /// The character that stands here; `None` at the end of a line.
        found: Option<char>,
    },
    /// The rule or its bounded grid was not understood.
    #[error(transparent)]
    Rule(RuleError),
    /// A cell has a state that the rule lacks.
    #[error("a cell has state {state}, but the rule has only {states} states")]
    #[non_exhaustive]
    NoSuchState {
        /// The cell's state, from 0.
        state: u16,
        /// How many states the rule has.
        states: u16,
    },
    /// A count is 0, which some programs read as none and others as one.
    #[error("a count cannot be 0")]
    ZeroCount,
    /// A count or coordinate as written does not fit in 64 bits.
    #[error("the number does not fit in 64 bits")]
    NumberTooLarge,
    /// A live cell lies where no `i64` coordinates reach.
    #[error("a live cell lies beyond 64-bit coordinates")]
    CellOutOfRange,
    /// The generation has too many digits.
    #[error("the generation has more than the limit of {limit} digits")]
    #[non_exhaustive]
    GenerationTooLong {
        /// The most digits allowed.
        limit: usize,
    },
    /// There are too many live cells. Memory for them was never taken.
    #[error("the pattern has more than the limit of {limit} live cells")]
    #[non_exhaustive]
    TooManyCells {
        /// The most live cells allowed.
        limit: u64,
    },
    /// The file stops in the middle of an item.
    #[error("the file ends in a count, so it was cut off")]
    CutOff,
}

struct Found(Option<char>);

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            // `Debug` escapes control characters, which must not reach a terminal.
            Some(found) => write!(f, "{found:?}"),
            None => f.write_str("the end of the line"),
        }
    }
}

/// Why a pattern could not be written.
///
/// ```
/// use lifelike::{WriteError, rle};
///
/// let blinker = rle::parse("3o!")?;
/// let saved = rle::write_file("no/such/folder/blinker.rle", &blinker);
/// assert!(matches!(saved, Err(WriteError::Io { .. })));
/// # Ok::<(), lifelike::ParseError>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format lists every cell, and the snapshot has too many to list.
    #[error(transparent)]
    Cells(#[from] SnapshotError),
    /// Live cells lie outside the snapshot's bounded grid, and a reader would drop them.
    #[error("live cells lie outside the grid {topology}")]
    #[non_exhaustive]
    OutsideGrid {
        /// The grid.
        topology: Topology,
    },
    /// The file could not be written. What was at the path before is still there.
    #[cfg(feature = "std")]
    #[error("cannot write {path:?}: {error}")]
    #[non_exhaustive]
    Io {
        /// The path as it was given.
        path: std::path::PathBuf,
        /// What the operating system said.
        error: alloc::sync::Arc<std::io::Error>,
    },
}
