//! The `History` and `Super` suffixes, which a reader of pattern files must tell from the base rule.

use crate::{RuleError, RuleSpec, parse};

/// A suffix under which a file's states also mark cells: odd states are alive and even ones dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markers {
    /// `History`, with 7 states.
    History,
    /// `Super`, with 26 states.
    Super,
}

/// Parses as [`RuleSpec`] does, and also gives the suffix that was taken off the base rule.
///
/// # Errors
/// As parsing a [`RuleSpec`].
pub fn parse_spec(text: &str) -> Result<(RuleSpec, Option<Markers>), RuleError> {
    parse::spec(text)
}
