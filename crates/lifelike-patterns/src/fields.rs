//! What the readers of several formats share: the rule, the generation and the background.

use alloc::string::String;

use lifelike_cells::{Count, Snapshot};
use lifelike_rule::{Rule, RuleSpec};

use crate::error::{ParseError, ParseErrorKind, WriteError};
use crate::limits::Limits;
use crate::text::Text;

pub(crate) const WALLS_DROPPED: &str =
    "wall cells (state 6, `F`) were dropped, so the pattern may evolve differently";
pub(crate) const CELLS_DROPPED: &str = "live cells outside the bounded grid were dropped";

/// The states that a rule's files use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum States {
    /// The rule's own, of which there are this many.
    Own(u16),
    /// Those of a History or Super rule, where odd states are alive and even ones dead.
    Marked(u16),
}

impl States {
    /// What a file's state is under the rule.
    pub(crate) fn read(self, state: u16) -> Result<u8, ParseErrorKind> {
        match self {
            Self::Own(states) if state < states => Ok(state as u8),
            Self::Marked(states) if state < states => Ok(state as u8 % 2),
            Self::Own(states) | Self::Marked(states) => {
                Err(ParseErrorKind::NoSuchState { state, states })
            }
        }
    }

    pub(crate) fn is_wall(self, state: u16) -> bool {
        matches!(self, Self::Marked(_)) && state == WALL
    }
}

/// The History state that is never born and kills what touches it.
const WALL: u16 = 6;

/// The rule and its grid, and the states that cells may have. No rule means Life.
pub(crate) fn spec(rule: Option<Text<'_>>) -> Result<(RuleSpec, States), ParseError> {
    let Some(text) = rule else {
        return Ok((Rule::life().into(), States::Own(2)));
    };
    let spec = match without_markers(text.as_str()) {
        None => text.as_str().parse(),
        Some((base, states)) => match base.parse::<RuleSpec>() {
            Ok(spec) if spec.rule().states() == 2 => return Ok((spec, States::Marked(states))),
            // Generations has no History.
            Ok(_) => text.as_str().parse(),
            // A MAP's data may end in the same letters.
            Err(error) => text.as_str().parse().or(Err(error)),
        },
    };
    let spec: RuleSpec = spec.map_err(|error| {
        text.skip(error.position())
            .error(ParseErrorKind::Rule(error))
    })?;
    let states = States::Own(spec.rule().states());
    Ok((spec, states))
}

/// Blanks out a rule's `History` or `Super`, so that errors keep their places, and counts its states.
fn without_markers(spec: &str) -> Option<(String, u16)> {
    let rule = spec.split(':').next().unwrap_or(spec).trim_end();
    let lower_case = rule.to_ascii_lowercase();
    [("history", 7), ("super", 26)]
        .into_iter()
        .find_map(|(suffix, states)| {
            let stem = lower_case
                .strip_suffix(suffix)
                .filter(|stem| !stem.is_empty())?;
            let mut base = String::from(spec);
            base.replace_range(stem.len()..rule.len(), &" ".repeat(suffix.len()));
            Some((base, states))
        })
}

/// Refuses to write a state that would make the file unreadable.
pub(crate) fn check_states(snapshot: &Snapshot) -> Result<(), WriteError> {
    let (state, states) = (snapshot.max_state(), snapshot.rule().states());
    match u16::from(state) < states {
        true => Ok(()),
        false => Err(WriteError::NoSuchState { state, states }),
    }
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
