//! The rules that have names.

use alloc::string::String;

use crate::Rule;

pub(crate) struct Named {
    pub(crate) name: &'static str,
    aliases: &'static [&'static str],
    pub(crate) rule: Rule,
}

const fn named(
    name: &'static str,
    birth: &str,
    survival: &str,
    aliases: &'static [&'static str],
) -> Named {
    let rule = Rule::life_like(mask(birth), mask(survival));
    Named {
        name,
        aliases,
        rule,
    }
}

const fn generations(name: &'static str, birth: &str, survival: &str, states: u16) -> Named {
    let mut entry = named(name, birth, survival, &[]);
    entry.rule.states = states;
    entry
}

const fn mask(digits: &str) -> u16 {
    let (mut digits, mut mask) = (digits.as_bytes(), 0);
    while let [digit, rest @ ..] = digits {
        mask |= 1 << (*digit - b'0');
        digits = rest;
    }
    mask
}

pub(crate) static NAMED: [Named; 17] = [
    named(
        "Life",
        "3",
        "23",
        &[
            "Conway",
            "Conway's Life",
            "Game of Life",
            "Conway's Game of Life",
        ],
    ),
    named("HighLife", "36", "23", &[]),
    named("Seeds", "2", "", &[]),
    named("Day & Night", "3678", "34678", &["Day and Night"]),
    named("Life without Death", "3", "012345678", &[]),
    named("Diamoeba", "35678", "5678", &[]),
    named("LongLife", "345", "5", &[]),
    named("Morley", "368", "245", &[]),
    named("Replicator", "1357", "1357", &[]),
    named("Fredkin", "1357", "02468", &[]),
    named("Persian Rug", "234", "", &[]),
    named("Plow World", "378", "012345678", &[]),
    named("AntiLife", "0123478", "01234678", &[]),
    named("2x2", "36", "125", &[]),
    named("Maze", "3", "12345", &[]),
    generations("Brian's Brain", "2", "", 3),
    generations("Star Wars", "2", "345", 4),
];

/// A name without its case, spaces and punctuation.
fn key(name: &str) -> String {
    name.chars()
        .filter(|&c| !(c.is_whitespace() || c.is_ascii_punctuation() || c == '’'))
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

pub(crate) fn find(name: &str) -> Option<Rule> {
    let wanted = key(name);
    let matches = |entry: &&Named| {
        key(entry.name) == wanted || entry.aliases.iter().any(|alias| key(alias) == wanted)
    };
    NAMED.iter().find(matches).map(|entry| entry.rule.clone())
}
