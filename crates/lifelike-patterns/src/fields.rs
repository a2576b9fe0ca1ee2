//! What the readers of several formats share: the rule, its states and the generation.

use alloc::format;
use alloc::string::String;

use lifelike_cells::{Count, Snapshot};
use lifelike_rule::markers::{self, Markers};
use lifelike_rule::{Rule, RuleError, RuleSpec};

use crate::error::{ParseError, ParseErrorKind, WriteError};
use crate::limits::Limits;
use crate::text::Text;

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
            Self::Marked(_) if state == WALL => Err(ParseErrorKind::Walls),
            Self::Marked(states) if state < states => Ok(state as u8 % 2),
            Self::Own(states) | Self::Marked(states) => {
                Err(ParseErrorKind::NoSuchState { state, states })
            }
        }
    }

    /// Whether a cell in this state holds more than the base rule keeps.
    pub(crate) fn is_marker(self, state: u16) -> bool {
        matches!(self, Self::Marked(_)) && state > 1
    }
}

/// The History state that is never born and kills what touches it.
const WALL: u16 = 6;

/// The rule and grid that a file names, and the states that its cells may have.
///
/// The caller's rule, if one is `given`, takes the place of one that is missing or unknown, and its
/// states are allowed too. No rule at all means Life.
pub(crate) fn spec(
    named: Option<Text<'_>>,
    given: Option<&Rule>,
) -> Result<(RuleSpec, States), ParseError> {
    let fallback = given.cloned().unwrap_or(Rule::life());
    let Some(text) = named else {
        let states = States::Own(fallback.states());
        return Ok((fallback.into(), states));
    };
    let on_its_grid = |error| {
        let grid = text.as_str().split_once(':').map_or("", |(_, grid)| grid);
        let spec = given.and_then(|rule| format!("{rule}:{grid}").parse().ok());
        spec.map(|spec| (spec, None)).ok_or(error)
    };
    let parsed = markers::parse_spec(text.as_str()).or_else(on_its_grid);
    let (spec, markers) = parsed.map_err(|error: RuleError| {
        text.skip(error.position().unwrap_or(0))
            .error(ParseErrorKind::Rule(error))
    })?;
    let states = match markers {
        None => States::Own(spec.rule().states().max(fallback.states())),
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
