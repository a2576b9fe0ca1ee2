//! Random rules for property tests.

use lifelike_rule::Rule;
use proptest::prelude::*;

/// Any life-like rule. Life comes up often, since it has code of its own.
pub fn rule() -> impl Strategy<Value = Rule> + Clone {
    rule_with_births(0b1_1111_1111)
}

/// Any life-like rule under which empty space stays empty. Life comes up often.
pub fn rule_without_b0() -> impl Strategy<Value = Rule> + Clone {
    rule_with_births(0b1_1111_1110)
}

fn rule_with_births(allowed: u16) -> impl Strategy<Value = Rule> + Clone {
    let counts = |mask: u16| {
        (0..=8)
            .filter(|count| mask >> count & 1 == 1)
            .collect::<Vec<u8>>()
    };
    let random = (0..512u16, 0..512u16).prop_map(move |(birth, survival)| {
        Rule::from_counts(&counts(birth & allowed), &counts(survival))
            .expect("counts are at most 8")
    });
    prop_oneof![1 => Just(Rule::life()), 4 => random]
}
