//! Patterns from the short strings that programs contain. Files have their own, fuller readers.

use alloc::vec::Vec;
use core::str::FromStr;

use crate::Pattern;
use crate::words::{self, MAX_PLANES, Word};

/// The most live cells in a string, so that a few bytes can't take much time or memory.
const CELL_LIMIT: u64 = 1 << 24;

/// Why a string is not a [`Pattern`]. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternError {
    /// A character doesn't belong where it stands.
    #[error(
        "line {line}, column {column}: unexpected {found:?}; a pattern is a picture in `.` and `O`, \
         or RLE cells that end in `!` (for a header or comments, use `file::parse`)"
    )]
    #[non_exhaustive]
    Unexpected {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
        /// The character.
        found: char,
    },
    /// The rows of a picture start in different columns, as if spaces were dead cells.
    #[error("line {line}: the row is not indented like those above it; a dead cell is `.`")]
    #[non_exhaustive]
    Indentation {
        /// The line.
        line: usize,
    },
    /// There are over 2<sup>24</sup> live cells, or a run goes beyond `i64` coordinates.
    #[error(
        "line {line}, column {column}: the pattern passes {CELL_LIMIT} live cells or 64-bit \
         coordinates (for more cells, use `file::parse`)"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
    },
}

/// Reads RLE cells that end in `!`, or else a picture. Either starts at `(0, 0)`.
///
/// RLE may have the states `A`, `B`... of a Generations rule, but no header or comments: text with
/// those is for `file::parse`.
///
/// A picture has a line for each row, and their common indentation is ignored. `.` is dead, and
/// `O`, `o`, `*` and `#` are alive. In a picture that has an `O`, though, `o` is dying (state 2),
/// as `Display` draws it.
///
/// ```
/// # use lifelike_cells::Pattern;
/// let glider: Pattern = "
///     .O.
///     ..O
///     OOO
/// ".parse()?;
/// assert_eq!(glider, "bo$2bo$3o!".parse()?);
/// assert_eq!("BA$BA!".parse::<Pattern>()?.to_string(), "oO\noO");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, ParsePatternError> {
        let mut writer = RowWriter::default();
        match text.contains('!') {
            true => read_rle(text, &mut writer)?,
            false => read_picture(text, &mut writer)?,
        }
        Ok(words::from_planes(
            writer.planes.map(words::to_pattern).into(),
        ))
    }
}

fn read_picture(text: &str, writer: &mut RowWriter) -> Result<(), ParsePatternError> {
    let small_o = if text.contains('O') { 2 } else { 1 };
    let mut common_indent = None;
    let rows = text.lines().zip(1..);
    for (row, line) in rows.skip_while(|(row, _)| row.trim().is_empty()) {
        let indent = row.chars().take_while(|c| c.is_whitespace()).count();
        for (found, column) in row.trim().chars().zip(indent + 1..) {
            let state = match found {
                '.' => 0,
                'O' | '*' | '#' => 1,
                'o' => small_o,
                _ => return Err(unexpected(line, column, found)),
            };
            let written = writer.cells(1, state);
            written.ok_or(ParsePatternError::TooLarge { line, column })?;
        }
        // A row that starts right after the opening quote can't line up with the others.
        let lines_up = writer.x != 0 && (line, indent) != (1, 0);
        if lines_up && *common_indent.get_or_insert(indent) != indent {
            return Err(ParsePatternError::Indentation { line });
        }
        (writer.x, writer.y) = (0, writer.y + 1);
    }
    Ok(())
}

fn read_rle(text: &str, writer: &mut RowWriter) -> Result<(), ParsePatternError> {
    // `O` is state 15. With no other state beside it, it was surely meant as a live cell.
    let has_states = text.contains(|c| matches!(c, 'A'..='N' | 'P'..='X' | 'p'..='y'));
    // The digits so far, and the states that a prefix `p` to `y` adds to the next capital.
    let (mut count, mut prefix, mut ended) = (0_u64, 0_u8, false);
    for (row, line) in text.lines().zip(1..) {
        for (found, column) in row.chars().zip(1..).filter(|(c, _)| !c.is_whitespace()) {
            let unexpected = unexpected(line, column, found);
            let written = match found {
                _ if ended => return Err(unexpected),
                'A'..='X' if has_states => {
                    let state = prefix.checked_add(found as u8 - b'A' + 1);
                    writer.cells(count.max(1), state.ok_or(unexpected)?)
                }
                _ if prefix != 0 => return Err(unexpected),
                // `x` begins a header far more often than a state from 217 up.
                'x' if row.contains('=') => return Err(unexpected),
                'p'..='y' => {
                    prefix = 24 * (found as u8 - b'p' + 1);
                    continue;
                }
                '0'..='9' if count != 0 || found != '0' => {
                    let digit = found as u64 - '0' as u64;
                    count = count.saturating_mul(10).saturating_add(digit);
                    continue;
                }
                'b' | '.' => writer.cells(count.max(1), 0),
                'o' => writer.cells(count.max(1), 1),
                '$' => writer.rows(count.max(1)),
                '!' if count == 0 => Some(()),
                _ => return Err(unexpected),
            };
            written.ok_or(ParsePatternError::TooLarge { line, column })?;
            (count, prefix, ended) = (0, 0, found == '!');
        }
    }
    Ok(())
}

fn unexpected(line: usize, column: usize, found: char) -> ParsePatternError {
    ParsePatternError::Unexpected {
        line,
        column,
        found,
    }
}

/// Writes cells in reading order. Its calls give `None` if the pattern grows too large.
#[derive(Default)]
struct RowWriter {
    x: i64,
    y: i64,
    population: u64,
    planes: [Vec<Word>; MAX_PLANES],
}

impl RowWriter {
    fn cells(&mut self, count: u64, state: u8) -> Option<()> {
        let (start, end, y) = (self.x, self.x.checked_add_unsigned(count)?, self.y);
        self.x = end;
        self.population += if state == 0 { 0 } else { count };
        (self.population <= CELL_LIMIT).then_some(())?;
        for plane in (0..MAX_PLANES).filter(|&plane| words::is_in_plane(state, plane)) {
            self.planes[plane].extend((start..end).step_by(64).map(|x| {
                let bits = u64::MAX >> (64 - (end - x).min(64));
                Word { x, y, bits }
            }));
        }
        Some(())
    }

    fn rows(&mut self, count: u64) -> Option<()> {
        (self.x, self.y) = (0, self.y.checked_add_unsigned(count)?);
        Some(())
    }
}
