//! Rule strings: `<rule>[:<grid>]`, in any case and with spaces anywhere.
//!
//! The rule is read as counts, and failing that as a name. Only when both fail do we ask which
//! other family it resembles, so that guess can improve a message but never change a result.

mod counts;
mod cursor;
mod foreign;
mod suffix;

use crate::error::Cause;
use crate::{Rule, RuleError, RuleSpec, Topology, names};
use cursor::Cursor;

pub(crate) fn rule(text: &str) -> Result<Rule, RuleError> {
    match before_suffix(text)? {
        (rule, None) => Ok(rule),
        (_, Some(colon)) => Err(RuleError::new(text, colon, Cause::Suffix)),
    }
}

pub(crate) fn spec(text: &str) -> Result<RuleSpec, RuleError> {
    let (rule, colon) = before_suffix(text)?;
    let topology = match colon {
        Some(colon) => suffix::parse(Cursor::new(text, colon + 1..text.len()))?,
        None => Topology::plane(),
    };
    Ok(RuleSpec::new(rule, topology))
}

/// The rule, and the offset of the colon after it.
fn before_suffix(text: &str) -> Result<(Rule, Option<usize>), RuleError> {
    let colon = text.find(':');
    let start = Cursor::new(text, 0..colon.unwrap_or(text.len()));
    let mut stop = start;
    let rule = counts::parse(&mut stop).or_else(|error| {
        names::find(start.rest()).ok_or_else(|| foreign::refusal(start, stop).unwrap_or(error))
    })?;
    Ok((rule, colon))
}
