use lifelike_oracle::proptest_config;
use lifelike_variants::{Rule3, VariantError};
use proptest::prelude::*;

pub(crate) fn rule(birth: &[u8], survival: &[u8]) -> Rule3 {
    let list = |counts: &[u8]| {
        let ranges: Vec<_> = counts.iter().map(|n| format!("{n}-{n}")).collect();
        ranges.join(",")
    };
    format!("B{}/S{}", list(birth), list(survival))
        .parse()
        .unwrap()
}

pub(crate) fn counts() -> impl Strategy<Value = Vec<u8>> {
    let subset = |most| prop::sample::subsequence(Vec::from_iter(0..=26), 0..=most);
    prop_oneof![subset(2), subset(27)]
}

#[test]
fn every_form_is_read() {
    for (text, canonical) in [
        ("4555", "B5/S4,5"),
        (" 5766\n", "B6/S5-7"),
        ("10,21,10,21", "B10-21/S10-21"),
        ("b6s567", "B6/S5-7"),
        ("S45/B5", "B5/S4,5"),
        ("B13,14,17..19/S13-26", "B13,14,17-19/S13-26"),
        ("B3/S23-23", "B3/S23-23"),
        ("B2,3/S23", "B2,3/S23"),
        ("B/S", "B/S"),
    ] {
        assert_eq!(text.parse::<Rule3>().unwrap().to_string(), canonical);
    }
}

#[test]
fn errors_give_their_column() {
    for (text, column) in [
        ("", 1),
        ("455", 4),
        ("45555", 5),
        ("5466", 2),
        ("4,5,5", 6),
        ("B3/S23", 5),
        ("B5", 3),
        ("B5,/S4", 4),
        ("B7-5/S", 4),
        ("B1,0010/S", 4),
        ("B5/S4,99999999999999999999", 7),
        ("B5/Sé", 5),
        ("4555:T8,8,8", 1),
    ] {
        assert_eq!(
            column_of(text.parse::<Rule3>().unwrap_err()),
            column,
            "{text}"
        );
    }
}

fn column_of(error: VariantError) -> usize {
    match error {
        VariantError::Rule { column, .. } => column,
        other => panic!("not about the rule: {other}"),
    }
}

proptest! {
    #![proptest_config(proptest_config(1000))]

    #[test]
    fn a_rule_keeps_its_counts_through_its_string(birth in counts(), survival in counts()) {
        let again: Rule3 = rule(&birth, &survival).to_string().parse().unwrap();
        prop_assert_eq!((again.birth_counts(), again.survival_counts()), (birth, survival));
    }

    #[test]
    fn any_text_is_a_rule_or_an_error_within_it(text in "[BS/,.0-9é -]{0,9}") {
        match text.parse::<Rule3>() {
            Ok(rule) => prop_assert_eq!(rule.to_string().parse(), Ok(rule)),
            Err(error) => prop_assert!(column_of(error) <= text.chars().count() + 1),
        }
    }
}
