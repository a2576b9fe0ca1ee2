//! The errors that every file format shares.

use alloc::boxed::Box;
use core::fmt;

use lifelike_cells::PatternError;
use lifelike_rule::{RuleError, RuleSpec, Topology};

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
    #[error("not a pattern: expected RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode")]
    NotAPattern,
    /// The file was recognised as something that this reader does not take.
    #[error("this is {format}, not {expected}")]
    #[non_exhaustive]
    WrongFormat {
        /// What it is, such as "a macrocell file".
        format: &'static str,
        /// What the reader takes, such as "RLE".
        expected: &'static str,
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
    /// The dying cells would take too much memory: each takes up to 8 bits more than a live one.
    #[error("the states of the dying cells take more than the limit of {limit} bits")]
    #[non_exhaustive]
    TooManyDyingCells {
        /// The limit on live cells, or its default if that is higher.
        limit: u64,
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
    /// A macrocell node has a child that no earlier line defines.
    #[error("node {node} is not defined before this line")]
    #[non_exhaustive]
    NoSuchNode {
        /// The child's number.
        node: u64,
    },
    /// A macrocell node has a child that is not half its width.
    #[error("node {node} has level {level}, but one of level {expected} belongs here")]
    #[non_exhaustive]
    WrongLevel {
        /// The child's number.
        node: u64,
        /// Its level.
        level: u32,
        /// The level that it should have.
        expected: u32,
    },
    /// A macrocell node is too large.
    #[error("the level is above the limit of {limit}")]
    #[non_exhaustive]
    LevelTooHigh {
        /// The highest level allowed.
        limit: u32,
    },
    /// A macrocell leaf has too many rows or columns.
    #[error("a leaf can have at most 8 rows of 8 cells")]
    LeafTooLarge,
    /// A cell's state is too large for any rule.
    #[error("no rule has a state this large")]
    StateTooLarge,
    /// The input is too large.
    #[error("the file holds more than the limit of {limit} bytes")]
    #[non_exhaustive]
    FileTooLarge {
        /// The most bytes allowed.
        limit: u64,
    },
    /// The file inflates to too much.
    #[error("the file inflates to more than the limit of {limit} bytes")]
    #[non_exhaustive]
    InflatesTooFar {
        /// The most bytes allowed.
        limit: u64,
    },
    /// The file is compressed, and the `gzip` feature is off.
    #[error("this is a gzip file; reading it needs lifelike's `gzip` feature")]
    NeedsGzipFeature,
    /// The compressed data stop before their end.
    #[error("the gzip stream ends early, so the file was cut off")]
    GzipCutOff,
    /// The compressed data are invalid, or fail their checksum.
    #[error("the gzip stream is damaged")]
    GzipDamaged,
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

/// Why a pattern could not be read from a path or a reader.
///
/// ```
/// use lifelike::{ReadError, file};
///
/// assert!(matches!(file::read("no/such/file.rle"), Err(ReadError::Io { .. })));
/// assert!(matches!(file::from_reader(&b"2o12"[..]), Err(ReadError::Parse { .. })));
/// ```
#[cfg(feature = "std")]
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be had.
    #[error("cannot read {}: {error}", Source(.path.as_deref()))]
    #[non_exhaustive]
    Io {
        /// The path as it was given; `None` for a reader.
        path: Option<std::path::PathBuf>,
        /// What the operating system or the reader said.
        error: alloc::sync::Arc<std::io::Error>,
    },
    /// The bytes are not a pattern that can be read.
    #[error("cannot read {}: {error}", Source(.path.as_deref()))]
    #[non_exhaustive]
    Parse {
        /// The path as it was given; `None` for a reader.
        path: Option<std::path::PathBuf>,
        /// The cause and the place.
        error: ParseError,
    },
}

#[cfg(feature = "std")]
struct Source<'a>(Option<&'a std::path::Path>);

#[cfg(feature = "std")]
impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(path) => write!(f, "{path:?}"),
            None => f.write_str("the input"),
        }
    }
}

/// Why a pattern could not be written.
///
/// ```
/// use lifelike::{WriteError, file};
///
/// let blinker = file::parse("3o!")?;
/// let saved = file::write("no/such/folder/blinker.rle", &blinker);
/// assert!(matches!(saved, Err(WriteError::Io { .. })));
/// # Ok::<(), lifelike::Error>(())
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format lists every cell, and the snapshot has too many to list.
    #[error("{0}; macrocell (.mc) can hold it")]
    Cells(PatternError),
    /// A cell is in a state that the snapshot's rule lacks.
    #[error("a cell has state {state}, but the rule has only {states} states")]
    #[non_exhaustive]
    NoSuchState {
        /// The highest state of any cell.
        state: u8,
        /// How many states the rule has.
        states: u16,
    },
    /// Live cells lie outside the snapshot's bounded grid, and a reader would drop them.
    #[error("live cells lie outside the grid {topology}")]
    #[non_exhaustive]
    OutsideGrid {
        /// The grid.
        topology: Topology,
    },
    /// The format has no place for the snapshot's rule or bounded grid.
    #[error("{format} cannot hold the rule {spec}; RLE (.rle) and macrocell (.mc) can")]
    #[non_exhaustive]
    Rule {
        /// The format's name, such as "plaintext".
        format: &'static str,
        /// The rule, with its grid.
        spec: Box<RuleSpec>,
    },
    /// The format has only dead and live cells, and the pattern has more states.
    #[error("{format} cannot hold a cell in state {state}; RLE (.rle) and macrocell (.mc) can")]
    #[non_exhaustive]
    States {
        /// The format's name.
        format: &'static str,
        /// The highest state in the pattern.
        state: u8,
    },
    /// The format cannot say that the background is alive.
    #[error("{format} cannot hold a live background; RLE (.rle) and macrocell (.mc) can")]
    #[non_exhaustive]
    LiveBackground {
        /// The format's name.
        format: &'static str,
    },
    /// The format spells out every cell, live or dead, and the text would be too long.
    #[error(
        "the pattern could take over {limit} bytes as {format}; use RLE (.rle) or macrocell (.mc)"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The format's name.
        format: &'static str,
        /// The most bytes that are written in it.
        limit: u64,
    },
    /// An apgcode was asked for without the phases that give its period.
    #[error("an apgcode needs the period and every phase, not one generation")]
    NeedsPhases,
    /// The path's extension is not that of a format that is written.
    #[cfg(feature = "std")]
    #[error("cannot tell the format of {path:?}: use .rle, .mc, .cells or .lif")]
    #[non_exhaustive]
    UnknownExtension {
        /// The path as it was given.
        path: std::path::PathBuf,
    },
    /// The path ends in `.gz`, and the `gzip` feature is off.
    #[error("writing a .gz file needs lifelike's `gzip` feature")]
    NeedsGzipFeature,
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
