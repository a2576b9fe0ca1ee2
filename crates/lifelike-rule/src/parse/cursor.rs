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

    /// The cursor this many bytes on.
    pub(super) fn skip(&self, bytes: usize) -> Self {
        Self::new(self.text, self.position + bytes..self.end)
    }

    /// The cursor that ends this many bytes on.
    pub(super) fn limit(&self, bytes: usize) -> Self {
        Self::new(self.text, self.position..self.position + bytes)
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(|c| c.to_ascii_lowercase())
    }

    /// Takes the next character if it is one of `choices`.
    pub(super) fn take(&mut self, choices: &str) -> Option<char> {
        let taken = self.peek().filter(|&c| choices.contains(c))?;
        *self = self.skip(taken.len_utf8());
        Some(taken)
    }

    pub(super) fn take_digit(&mut self) -> Option<u32> {
        self.take("0123456789")?.to_digit(10)
    }

    /// A space ends a number, so that `T30 20` is not `T3020`.
    pub(super) fn take_number(&mut self, what: &'static str) -> Result<u32, RuleError> {
        let start = *self;
        let too_large = || {
            start.error(Cause::Invalid(
                "expected a number no larger than 4294967295",
            ))
        };
        let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            return Err(start.expected(what));
        }
        *self = self.skip(digits);
        start.rest()[..digits].parse().map_err(|_| too_large())
    }

    pub(super) fn error(&self, cause: Cause) -> RuleError {
        RuleError::new(self.text, self.position, cause)
    }

    pub(super) fn expected(&self, what: &'static str) -> RuleError {
        self.expected_at(0, what)
    }

    /// An error this many bytes on, where there may be a space.
    pub(super) fn expected_at(&self, bytes: usize, what: &'static str) -> RuleError {
        let position = self.position + bytes;
        let found = self.text[position..].chars().next();
        RuleError::new(self.text, position, Cause::Expected { what, found })
    }
}
