//! Cuts a body into rows, and rows into tokens.

use core::iter;

use super::frame::Alphabet;
use super::list::{self, Lists};
use super::token::{self, FAINT, QUOTES, Token, VARIATION_SELECTORS, Value};
use super::{border, fault};
use crate::error::ParseError;
use crate::text::{LINE_ENDINGS, Text};

#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    body: Text<'a>,
    rows: Rows,
    /// Whether each row has quotes, bars or the like around it.
    has_borders: bool,
    pub(super) split: Split,
    pub(super) has_header: bool,
    pub(super) has_index: bool,
}

/// What a row is.
#[derive(Clone, Copy)]
enum Rows {
    Lines(Alphabet),
    Lists,
    /// The strings of one list.
    Strings,
    /// The parts of one list between line breaks or semicolons.
    Parts,
}

/// What parts a row's tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// One separator, so that a cell may be blank.
    At(char),
    /// Any white space and commas.
    Spaces,
    /// Nothing: each character is a cell.
    Packed,
    /// Nothing, and a space is a dead cell.
    PackedWithBlanks,
    /// Nothing, and digits repeat the next symbol, as in dblife.
    Counted,
}

impl<'a> Table<'a> {
    pub(super) fn of(body: Text<'a>, alphabet: Alphabet) -> Result<Self, ParseError> {
        let mut table = Self {
            body,
            rows: Rows::Lines(alphabet),
            has_borders: false,
            split: Split::Spaces,
            has_header: false,
            has_index: false,
        };
        let mut lines = body
            .filled_lines()
            .filter(|&line| !alphabet.is_comment(line));
        let first = lines.next();
        if let Some(start) = first.and_then(list::start) {
            table.cut_lists(start.through(lines.last().unwrap_or(start)))?;
        } else if first.and_then(border::inside).is_some() {
            table.has_borders =
                lines.all(|row| border::inside(row).is_some() || border::is_unmarked(row.as_str()));
        }
        if matches!(table.rows, Rows::Lines(_) | Rows::Strings) {
            table.split = table.find_split()?;
        }
        Ok(table)
    }

    fn cut_lists(&mut self, body: Text<'a>) -> Result<(), ParseError> {
        let mut lists = Lists::new(body);
        let mut only = lists.next_row()?;
        while lists.next_row()?.is_some() {
            only = None;
        }
        let is_nested = |row: &Text<'_>| body.up_to(*row).as_str().matches('[').count() > 1;
        (self.body, self.rows) = match only.filter(|row| !is_nested(row)) {
            None => (body, Rows::Lists),
            Some(row) if row.trim().as_str().starts_with(QUOTES) => {
                let mut strings = row;
                let mut strings = iter::from_fn(|| list::eat_string(&mut strings));
                match strings.any(|string| string.as_str().chars().nth(1).is_some()) {
                    true => (row, Rows::Strings),
                    false => (row, Rows::Parts),
                }
            }
            Some(row) => (row, Rows::Parts),
        };
        Ok(())
    }

    /// Whether the rows are in round brackets, as pairs of coordinates are.
    pub(super) fn has_tuples(self) -> bool {
        let first = self.rows().next();
        !matches!(self.rows, Rows::Lines(_)) && first.is_some_and(|r| r.preceding().ends_with('('))
    }

    /// The rows below the header, untrimmed, with the empty ones.
    pub(super) fn rows(self) -> impl Iterator<Item = Text<'a>> + Clone {
        let (mut rest, mut lines, mut lists) =
            (self.body, self.body.lines(), Lists::new(self.body));
        let rows = iter::from_fn(move || match self.rows {
            Rows::Lines(alphabet) => lines.find(|line| !alphabet.is_comment(line.trim())),
            Rows::Lists => lists.next_row().ok()?,
            Rows::Strings => list::eat_string(&mut rest),
            Rows::Parts => {
                let is_break = |c| c == ';' || LINE_ENDINGS.contains(&c);
                rest.eat_while(|c| is_break(c) || c.is_whitespace());
                (!rest.is_empty()).then(|| rest.eat_while(|c| !is_break(c)))
            }
        });
        let rows = rows.map(move |row| match self.has_borders {
            true => border::inside(row).unwrap_or(row),
            false => row,
        });
        let mut is_above_header = self.has_header;
        rows.filter(move |row| {
            let is_kept = !is_above_header;
            is_above_header = is_above_header && row.trim().is_empty();
            is_kept
        })
    }

    pub(super) fn filled_rows(self) -> impl Iterator<Item = Text<'a>> + Clone {
        self.rows().filter(|row| !row.trim().is_empty())
    }

    /// A row's tokens after the index.
    pub(super) fn tokens(self, row: Text<'a>) -> impl Iterator<Item = Token<'a>> + Clone {
        let row = match self.split {
            Split::PackedWithBlanks => row,
            Split::At(separator) if row.as_str().contains(separator) => row,
            _ => row.trim(),
        };
        let mut rest = Some(row).filter(|row| !row.is_empty());
        iter::from_fn(move || self.split.eat(&mut rest)).skip(self.has_index.into())
    }

    fn find_split(self) -> Result<Split, ParseError> {
        let rows = self.filled_rows();
        let texts = rows.clone().map(Text::as_str);
        let is_single = |word| Value::of_word(word) != Value::Unknown;
        let any_has =
            |c| self.body.as_str().contains(c) && texts.clone().any(|row| row.contains(c));
        if let Some(row) = rows.clone().find(|row| is_truncated(row.as_str())) {
            return Err(fault(row.trim(), list::TRUNCATED));
        } else if any_has(';') {
            return Ok(Split::At(';'));
        } else if texts.clone().all(|row| row.contains('\t'))
            && (texts.clone().any(|row| row.trim().contains('\t'))
                || (texts.clone().any(|row| row.ends_with('\t')) && texts.clone().all(is_single)))
        {
            return Ok(Split::At('\t'));
        } else if any_has(',') {
            return Ok(Split::At(','));
        } else if any_has('|') {
            return Ok(Split::At('|'));
        } else if self.has_borders && any_has('[') {
            return Ok(Split::At('['));
        }

        let first_indent = rows.clone().next().map(indent);
        let shifted = rows.clone().find(|&row| Some(indent(row)) != first_indent);
        let has_gaps = (texts.clone()).any(|row| row.trim().contains(char::is_whitespace));
        let mut symbols = (texts.clone().flat_map(str::chars))
            .filter(|c| !c.is_whitespace() && !VARIATION_SELECTORS.contains(c))
            .map(token::unify);
        let only = symbols.next().filter(|&first| symbols.all(|c| c == first));
        if let Some(symbol) = only.filter(|&c| token::boldness(c) > Some(FAINT)) {
            let is_plaintext = symbol == 'O' && !has_gaps;
            if shifted.is_some() || !(is_plaintext || symbol.is_ascii_digit()) {
                return self.check_spacing().map(|()| Split::PackedWithBlanks);
            }
        }
        // Rows of numbers stay so with a slip in them, which then gets an error in its place.
        let is_number =
            |word: &str| !matches!(Value::of_word(word), Value::Unknown | Value::Symbol(_));
        let has_numbers = |row: &str| row.split_whitespace().filter(|&w| is_number(w)).count() > 1;
        let mut words = texts.clone().flat_map(str::split_whitespace);
        if has_gaps && (words.all(is_single) || texts.clone().any(has_numbers)) {
            return Ok(Split::Spaces);
        } else if let Some(row) = shifted {
            // A space might stand for a dead cell, so only a margin that all rows share is skipped.
            let row = row.trim();
            return Err(row.expected("a row indented like the first, with `.` for dead cells"));
        }
        let has_letters = texts.clone().any(|row| row.contains(['O', 'o', '*']));
        let has_digits = || (texts.clone()).any(|row| row.contains(|c| matches!(c, '1'..='9')));
        Ok(match has_letters && has_digits() {
            true => Split::Counted,
            false => Split::Packed,
        })
    }

    /// Refuses a picture in one symbol that could as well have a space after each cell.
    fn check_spacing(self) -> Result<(), ParseError> {
        let mut columns = self.filled_rows().flat_map(|row| {
            let symbols = row.as_str().chars();
            let symbols = symbols
                .filter(|c| !VARIATION_SELECTORS.contains(c))
                .enumerate();
            symbols.filter_map(move |(x, c)| (!c.is_whitespace()).then_some((x, row)))
        });
        let Some((first, row)) = columns.next() else {
            return Ok(());
        };
        if columns.clone().all(|(x, _)| x % 2 == first % 2) && columns.any(|(x, _)| x != first) {
            let cause = "every second column is blank, so a space may be a dead cell or a gap between cells; draw the dead cells as `.`";
            return Err(fault(row.trim(), cause));
        }
        Ok(())
    }
}

impl Split {
    /// Reads a token off `row`, which becomes `None` after the last.
    fn eat<'a>(self, row: &mut Option<Text<'a>>) -> Option<Token<'a>> {
        let mut rest = row.take()?;
        let mut count = 1;
        let (place, value) = match (self, rest.as_str().as_bytes()) {
            // Large files are nearly all plaintext, so its runs are taken whole.
            (Self::Packed, bytes @ &[symbol @ (b'.' | b'O'), 0..0x80, ..]) => {
                let pairs = bytes.windows(2).skip(1);
                let more = pairs.take_while(|pair| pair[0] == symbol && pair[1].is_ascii());
                count += more.count() as u64;
                *row = Some(rest.skip(count as usize));
                (rest, Value::Symbol(symbol.into()))
            }
            (Self::At(separator), _) => {
                let word = eat_word(&mut rest, |c| c == separator);
                *row = (!rest.is_empty()).then(|| rest.skip(1));
                let cell = match separator {
                    '[' => word.as_str().trim_end().trim_end_matches(']'),
                    _ => word.as_str(),
                };
                (word.trim(), Value::of_word(cell))
            }
            (Self::Spaces, _) => {
                let is_gap = |c: char| c.is_whitespace() || c == ',';
                rest.eat_while(is_gap);
                let word = Some(eat_word(&mut rest, is_gap)).filter(|word| !word.is_empty())?;
                *row = Some(rest);
                (word, Value::of_word(word.as_str()))
            }
            (Self::Packed | Self::PackedWithBlanks | Self::Counted, _) => {
                let start = rest;
                let digits = rest.eat_while(|c| self == Self::Counted && c.is_ascii_digit());
                if !digits.is_empty() {
                    count = digits.as_str().parse().unwrap_or(u64::MAX);
                }
                let symbol = rest.peek().or(start.peek().map(|_| '?'))?;
                let value = match symbol {
                    _ if count == 0 => Value::Unknown,
                    _ if count == u64::MAX => Value::TooLarge,
                    ' ' | '\u{a0}' | '\u{3000}' if self == Self::PackedWithBlanks => Value::Blank,
                    _ => Value::of_char(symbol),
                };
                rest = rest.skip(rest.peek().map_or(0, char::len_utf8));
                rest.eat_while(|c| VARIATION_SELECTORS.contains(&c));
                *row = Some(rest);
                (start, value)
            }
        };
        Some(Token {
            place,
            value,
            count,
        })
    }
}

/// Reads up to the first separator that is not in quotes.
fn eat_word<'a>(rest: &mut Text<'a>, is_separator: impl Fn(char) -> bool) -> Text<'a> {
    let mut is_quoted = false;
    let length = rest.as_str().find(|c| {
        is_quoted ^= QUOTES.contains(&c);
        !is_quoted && is_separator(c)
    });
    let word = rest.take(length.unwrap_or(rest.as_str().len()));
    *rest = rest.after(word);
    word
}

fn indent(mut row: Text<'_>) -> usize {
    row.eat_while(char::is_whitespace).as_str().chars().count()
}

/// Whether pandas or numpy left cells out of this line, or say below a table that they did.
fn is_truncated(line: &str) -> bool {
    let mut words = token::words(line);
    let is_number = |word| matches!(Value::of_word(word), Value::Number(_));
    line.ends_with(" columns]")
        || (line.contains(" ...") && words.clone().any(|w| w == "...") && words.any(is_number))
}
