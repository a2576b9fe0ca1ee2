//! One look at every token of a table, which must come before any of them has a meaning.

use alloc::vec::Vec;

use super::table::Table;
use super::token::{self, BOLD, Token, Value};
use super::{fault, list};
use crate::error::{ParseError, ParseErrorKind};
use crate::text::Text;

#[derive(Default)]
pub(super) struct Survey<'a> {
    /// The most tokens in a row, without the blanks that end it.
    pub(super) width: u64,
    /// How many rows have tokens.
    pub(super) height: u64,
    /// Each symbol, where it first stands.
    pub(super) symbols: Vec<(char, Text<'a>)>,
    pub(super) first_zero: Option<Text<'a>>,
    pub(super) first_nonzero: Option<(i64, Text<'a>)>,
    /// Whether there are different numbers besides 0.
    pub(super) has_many_numbers: bool,
    /// The highest number, where a negative one counts as higher than any other.
    pub(super) highest: u64,
    /// Whether a blank comes before a cell.
    pub(super) has_blanks: bool,
    pub(super) uneven_row: Option<Text<'a>>,
    pub(super) row_after_gap: Option<Text<'a>>,
    pub(super) is_double_spaced: bool,
}

impl<'a> Survey<'a> {
    /// Fails at a token that is no cell, or at a live cell past the `limit`.
    pub(super) fn of(table: Table<'a>, limit: u64) -> Result<Self, ParseError> {
        let mut survey = Self {
            is_double_spaced: true,
            ..Self::default()
        };
        let (mut last_line, mut first_length, mut live) = (None, None, 0_u64);
        for (line, row) in table.rows().enumerate() {
            let (mut length, mut filled) = (0_u64, 0);
            for token in table.tokens(row) {
                survey.take(token)?;
                survey.has_blanks |= filled < length && token.value != Value::Blank;
                length = length.saturating_add(token.count);
                if token.value != Value::Blank {
                    filled = length;
                }
                // Only counts can ask for more memory than the text takes.
                if let (2.., Value::Symbol(symbol)) = (token.count, token.value)
                    && token::boldness(symbol) == Some(BOLD)
                {
                    live = live.saturating_add(token.count);
                    if live > limit {
                        return Err(token.place.error(ParseErrorKind::TooManyCells { limit }));
                    }
                }
            }
            if length == 0 {
                continue;
            }
            (survey.width, survey.height) = (survey.width.max(filled), survey.height + 1);
            let (first, first_filled) = *first_length.get_or_insert((length, filled));
            if length != first && filled != first_filled {
                survey.uneven_row.get_or_insert(row.trim());
            }
            if let Some(last) = last_line.replace(line) {
                survey.is_double_spaced &= line == last + 2;
                if line > last + 1 {
                    survey.row_after_gap.get_or_insert(row.trim());
                }
            }
        }
        Ok(survey)
    }

    fn take(&mut self, token: Token<'a>) -> Result<(), ParseError> {
        match token.value {
            Value::Blank => {}
            Value::Number(0) => _ = self.first_zero.get_or_insert(token.place),
            Value::Number(number) => {
                let (first, _) = *self.first_nonzero.get_or_insert((number, token.place));
                self.has_many_numbers |= number != first;
                self.highest = self.highest.max(number as u64);
            }
            Value::Symbol(symbol) if self.symbols.iter().any(|seen| seen.0 == symbol) => {}
            Value::Symbol(symbol) => self.symbols.push((symbol, token.place)),
            _ => return Err(refusal(token, "a cell, such as `.` or `O`, or 0 or 1")),
        }
        Ok(())
    }
}

fn is_several_cells(word: &str) -> bool {
    word.starts_with(|c| Value::of_char(c).is_cell()) && token::is_drawn(word)
}

/// Why a token is not what was `expected`.
pub(super) fn refusal(token: Token<'_>, expected: &'static str) -> ParseError {
    match token.value {
        Value::TooLarge => token.place.error(ParseErrorKind::NumberTooLarge),
        Value::Fraction => fault(
            token.place,
            "cells and coordinates are whole numbers; round this one",
        ),
        _ if token.place.as_str() == "..." => fault(token.place, list::TRUNCATED),
        _ if token.place.as_str().contains("\":") => fault(
            token.place,
            "JSON objects are not read; save a list of rows, or of `[x, y]` pairs",
        ),
        Value::Unknown if is_several_cells(token.place.as_str()) => fault(
            token.place,
            "this is not one cell; put the same separator between all cells, or none anywhere",
        ),
        _ => token.place.expected(expected),
    }
}
