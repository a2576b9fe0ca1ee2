//! What the readers of several formats share: the rule, the generation and the background.

use alloc::format;
use alloc::string::String;

use lifelike_cells::{Count, Snapshot};
use lifelike_rule::markers::{self, Markers};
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
    let (spec, markers) = markers::parse_spec(text.as_str()).map_err(|error| {
        text.skip(error.position().unwrap_or(0))
            .error(ParseErrorKind::Rule(error))
    })?;
    let states = match markers {
        None => States::Own(spec.rule().states()),
        Some(Markers::History) => States::Marked(7),
        Some(Markers::Super) => States::Marked(26),
    };
    Ok((spec, states))
}

/// The warning for a file without a rule, if a comment gives one, as in `Rule: B36/S23`.
pub(crate) fn ignored_rule<'a>(comments: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let rule = comments.into_iter().find_map(|comment| {
        let mut rest = Text::new(comment);
        let is_keyed = ["Rule:", "Rule =", "Rule=", "Rule ", "r "]
            .into_iter()
            .any(|key| rest.eat(key));
        // By itself, a name such as "Maze" or a date such as "12/25" is no sign of a rule.
        let is_bare = rest.as_str().starts_with(['B', 'b']) && rest.as_str().contains('/');
        (is_keyed || is_bare).then(|| rest.as_str().parse::<RuleSpec>().ok())?
    })?;
    (rule != RuleSpec::from(Rule::life()))
        .then(|| format!("a comment names the rule {rule}, but the file means Life"))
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
