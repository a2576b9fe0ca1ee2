//! A place in a rule string.

use core::ops::Range;

use crate::RuleError;
use crate::error::Cause;

/// Reads part of a rule string in lower case, and never rests on a space.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    position: usize,
    end: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, part: Range<usize>) -> Self {
        let position = part.end - text[part.clone()].trim_start().len();
        Self {
            text,
            position,
            end: part.end,
        }
    }

    /// What is left to read, as written.
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.position..self.end]
    }

    /// What lies before the cursor, as written.
    pub(super) fn behind(&self) -> &'a str {
        &self.text[..self.position]
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(|c| c.to_ascii_lowercase())
    }

    /// Takes the next character if it is one of `choices`.
    pub(super) fn take(&mut self, choices: &str) -> Option<char> {
        let taken = self.peek().filter(|&c| choices.contains(c))?;
        *self = Self::new(self.text, self.position + taken.len_utf8()..self.end);
        Some(taken)
    }

    pub(super) fn take_digit(&mut self) -> Option<u32> {
        self.take("0123456789")?.to_digit(10)
    }

    pub(super) fn error(&self, cause: Cause) -> RuleError {
        RuleError::new(self.text, self.position, cause)
    }

    pub(super) fn expected(&self, what: &'static str) -> RuleError {
        let found = self.text[self.position..].chars().next();
        self.error(Cause::Expected { what, found })
    }
}
