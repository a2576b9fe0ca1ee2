//! Recognises the families of rules that we do not run, in order to refuse them by name.

use alloc::string::String;

use super::Cursor;
use crate::error::Cause;
use crate::{RuleError, names};

const GENERATIONS: &str = "Generations rules";
const HENSEL_LETTERS: &str = "aceijknqrtwyz";
/// `MAP` and the shortest table.
const SHORTEST_MAP: usize = 9;
/// How much of an unknown name a message repeats.
const QUOTED_CHARACTERS: usize = 40;

/// A better error than a syntax error at `stop`, for the rule that begins at `start`.
pub(super) fn refusal(start: Cursor<'_>, stop: Cursor<'_>) -> Option<RuleError> {
    let whole = squeezed(start.rest());
    if let Some(family) = family_of_whole(&whole) {
        return Some(start.error(Cause::Unsupported(family)));
    }
    if is_name(&whole) {
        let name = start
            .rest()
            .trim_end()
            .chars()
            .take(QUOTED_CHARACTERS)
            .collect();
        return Some(start.error(Cause::UnknownName(name)));
    }
    let family = family_of_ending(&squeezed(stop.behind()), &squeezed(stop.rest()))?;
    Some(stop.error(Cause::Unsupported(family)))
}

fn squeezed(text: &str) -> String {
    text.chars()
        .filter(|c| !c.is_whitespace())
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether the text starts with a word, where counts could only start with `b`, `s` or both.
fn is_name(text: &str) -> bool {
    let word = text
        .split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or("");
    let word = word
        .strip_suffix(['v', 'h'])
        .filter(|stem| !stem.is_empty())
        .unwrap_or(word);
    !matches!(word, "" | "b" | "s" | "bs" | "sb")
}

fn family_of_whole(text: &str) -> Option<&'static str> {
    let has_range = text
        .strip_prefix('r')
        .and_then(|rest| rest.split_once(','))
        .is_some_and(|(range, _)| is_number(range));
    let is_five_numbers = text.split(',').count() == 5 && text.split(',').all(is_number);
    Some(if text.starts_with("map") && text.len() >= SHORTEST_MAP {
        "MAP rules"
    } else if has_range || is_five_numbers {
        "Larger than Life and HROT rules"
    } else if text.strip_prefix('w').is_some_and(is_number) {
        "Wolfram's one-dimensional rules"
    } else if text.ends_with("history") {
        "History rules"
    } else if text.ends_with("super") {
        "Super rules"
    } else if text.ends_with("investigator") {
        "Investigator rules"
    } else if text.starts_with("@rule") {
        "rule tables"
    } else if text.strip_prefix('g').is_some_and(starts_with_digit)
        || matches!(&*names::key(text), "briansbrain" | "starwars")
    {
        GENERATIONS
    } else {
        return None;
    })
}

/// The family of a rule that reads as counts through `read`, and goes on with `rest`.
fn family_of_ending(read: &str, rest: &str) -> Option<&'static str> {
    let is_state_count = rest.strip_prefix(['/', '_']).is_some_and(|states| {
        let states = states.strip_prefix(['c', 'g']).unwrap_or(states);
        is_number(states.strip_suffix(['v', 'h']).unwrap_or(states))
    });
    let after_count = read.ends_with(|c: char| c.is_ascii_digit());
    let letters = rest.strip_prefix('-').unwrap_or(rest);
    Some(if rest == "v" {
        "von Neumann rules"
    } else if rest == "h" {
        "hexagonal rules"
    } else if is_state_count {
        GENERATIONS
    } else if after_count && rest.starts_with(['o', 'm', 'p', '-']) && rest.ends_with('h') {
        "hexagonal rules with letters"
    } else if after_count && letters.starts_with(|c| HENSEL_LETTERS.contains(c)) {
        "isotropic non-totalistic (Hensel) rules"
    } else {
        return None;
    })
}
