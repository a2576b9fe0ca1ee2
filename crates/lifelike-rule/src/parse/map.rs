//! `MAP<data>[==][/<states>]`.

use alloc::vec::Vec;

use super::{Cursor, counts};
use crate::block::Form;
use crate::error::Cause;
use crate::{BlockRule, Rule, RuleError, map};

const PREFIX: &str = "MAP";
/// The digits of the smallest table.
const SHORTEST: usize = 6;

/// Whether this is meant as a MAP rule, and is not a short name such as `Maple`.
pub(super) fn is_announced(text: &str) -> bool {
    text.split_at_checked(PREFIX.len())
        .is_some_and(|(prefix, data)| {
            prefix == PREFIX || prefix.eq_ignore_ascii_case(PREFIX) && data.len() >= SHORTEST
        })
}

/// Reads a rule for which [`is_announced`] holds.
pub(super) fn parse(cursor: Cursor<'_>) -> Result<Rule, RuleError> {
    let start = cursor.skip(PREFIX.len());
    let unpadded = |text| str::trim_end(text).trim_end_matches('=');
    let mut data = unpadded(start.rest());
    let mut states = None;
    // A slash is also a digit of the data, so it begins the states only if the length demands it.
    if map::neighborhood(data.len()).is_none()
        && let Some((before, _)) = start.rest().rsplit_once('/')
        && map::neighborhood(unpadded(before).len()).is_some()
    {
        data = unpadded(before);
        let mut count = start.skip(before.len() + 1);
        count.take("cg");
        states = Some(counts::states(&mut count)?);
        if count.peek().is_some() {
            return Err(count.expected("the end of the rule"));
        }
    }
    let digits: Vec<u8> = data.bytes().map_while(map::digit).collect();
    if digits.len() < data.len() {
        return Err(start.expected_at(digits.len(), "a base64 digit (A-Z, a-z, 0-9, + or /)"));
    }
    let neighborhood = map::neighborhood(digits.len())
        .ok_or_else(|| start.error(Cause::MapLength(digits.len())))?;
    let cells = map::cells(neighborhood, states.is_some());
    Ok(Rule::from(BlockRule {
        form: Form::Map(map::decode(&digits, cells)),
        neighborhood,
        states: states.unwrap_or(2),
    }))
}
