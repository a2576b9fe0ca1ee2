//! What the readers of several formats share: the rule, the generation and the background.

use alloc::string::String;

use lifelike_cells::Count;
use lifelike_rule::{Rule, RuleSpec};

use crate::error::{ParseError, ParseErrorKind};
use crate::limits::Limits;
use crate::text::Text;

pub(crate) const WALLS_DROPPED: &str =
    "wall cells (state 6, `F`) were dropped, so the pattern may evolve differently";
pub(crate) const CELLS_DROPPED: &str = "live cells outside the bounded grid were dropped";

/// The states that a rule's files use. In each case odd states are alive and even ones dead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum States {
    Two = 2,
    History = 7,
    Super = 26,
}

/// The History state that is never born and kills what touches it.
pub(crate) const WALL: u16 = 6;

/// The rule and its grid, and the states that cells may have. No rule means Life.
pub(crate) fn spec(rule: Option<Text<'_>>) -> Result<(RuleSpec, States), ParseError> {
    let Some(text) = rule else {
        return Ok((Rule::life().into(), States::Two));
    };
    let (base, states) = without_markers(text.as_str());
    let spec = base.parse::<RuleSpec>().map_err(|error| {
        text.skip(error.position())
            .error(ParseErrorKind::Rule(error))
    })?;
    Ok((spec, states))
}

/// Blanks out a rule's `History` or `Super`, so that errors keep their places.
fn without_markers(spec: &str) -> (String, States) {
    let rule = spec.split(':').next().unwrap_or(spec).trim_end();
    let lower_case = rule.to_ascii_lowercase();
    let mut base = String::from(spec);
    for (suffix, states) in [("history", States::History), ("super", States::Super)] {
        if let Some(stem) = lower_case
            .strip_suffix(suffix)
            .filter(|stem| !stem.is_empty())
        {
            base.replace_range(stem.len()..rule.len(), &" ".repeat(suffix.len()));
            return (base, states);
        }
    }
    (base, States::Two)
}

/// Reads off a generation's digits.
pub(crate) fn eat_generation(line: &mut Text<'_>, limits: Limits) -> Result<Count, ParseError> {
    let digits = line.eat_digits()?;
    let limit = limits.generation_digits;
    let short = Some(digits.as_str()).filter(|digits| digits.len() <= limit);
    let generation = short.and_then(|digits| digits.parse().ok());
    generation.ok_or_else(|| digits.error(ParseErrorKind::GenerationTooLong { limit }))
}

/// Reads off `alive` or `dead`.
pub(crate) fn eat_background(line: &mut Text<'_>) -> Result<bool, ParseError> {
    let alive = line.eat("alive");
    if !alive && !line.eat("dead") {
        return Err(line.expected("`alive` or `dead`"));
    }
    Ok(alive)
}
