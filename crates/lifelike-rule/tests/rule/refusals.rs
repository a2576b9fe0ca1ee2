use lifelike_oracle::proptest_config;
use lifelike_rule::{Rule, RuleError, RuleErrorKind, RuleSpec};
use proptest::prelude::*;

fn refusal(text: &str) -> RuleError {
    text.parse::<RuleSpec>().expect_err(text)
}

#[test]
fn a_syntax_error_points_at_its_character() {
    // `^` stands before the offending character.
    for (marked, message) in [
        ("^", "expected a rule such as B3/S23, found nothing"),
        ("^:T30", "expected a rule such as B3/S23, found ':'"),
        ("23^", "expected '/' between"),
        ("B3^9/S23", "from 0 to 8, found '9'"),
        ("B3/^B2", "expected 'S' or a neighbour count, found 'B'"),
        ("B2^H/S34", "found 'H'"),
        (
            "B3^,S23",
            "expected a neighbour count, '/' or 'S', found ','",
        ),
        ("B3/S23^/", "or the end of the rule"),
        ("B3\u{a0}/S ^²3", "found '²' (character 7 "),
        ("B3/S23^\u{1b}[0m", r"found '\u{1b}'"),
        ("Life:^X30", "'T' for a torus"),
        ("Life:T^-3", "the grid's width"),
        ("Life:T30,^", "the grid's height"),
        ("Life:T30^x20", "expected ','"),
        ("Life:T30^*,20", "found '*'"),
        ("Life:T30,20^:T5", "the end of the rule"),
        ("Life:T^4294967296", "no larger than 4294967295"),
        ("Life:P30^+1,20", "a shift needs a torus"),
        ("Life:T0^+1,20", "a shift needs a torus"),
        ("Life:T30+1,20^+1", "only one side"),
    ] {
        let error = refusal(&marked.replace('^', ""));
        assert_eq!(
            (error.kind(), Some(error.position())),
            (RuleErrorKind::Syntax, marked.find('^')),
            "{marked}: {error}"
        );
        assert!(error.to_string().contains(message), "{marked}: {error}");
    }
}

#[test]
fn other_families_are_refused_by_name() {
    let table: &[(&str, &[&str])] = &[
        ("von Neumann", &["B2/S013V", "013/2v", "BSV"]),
        ("hexagonal", &["B2/S34H", "b2s34h", "B2o/S2m34H"]),
        ("Hensel", &["B2-a/S12", "B3/S2-i34q", "b2ce3s23"]),
        ("MAP", &["MAPARYXfhZofugWaH7oaIDogA", "MAPAB/+ab/3"]),
        (
            "Generations",
            &[
                "345/2/4",
                "/2/3",
                "B2/S345/C4",
                "g4b2s345",
                "345/2/4H",
                "Brian's Brain",
                "StarWars",
            ],
        ),
        (
            "Larger than Life",
            &[
                "R5,C0,M1,S34..58,B34..45,NM",
                "R2,C2,S6-9,B7-8",
                "5,34,45,34,58",
            ],
        ),
        ("Wolfram", &["W110"]),
        ("History", &["LifeHistory", "B36/S23History"]),
        ("Super", &["LifeSuper"]),
        ("Investigator", &["StateInvestigator"]),
        ("rule tables", &["@RULE WireWorld"]),
        ("Klein", &["Life:K10*,20"]),
        ("cross-surface", &["Life:C100,100"]),
        ("sphere", &["Life:S100"]),
        ("shifted tori", &["Life:T12,20+4", "Life:T30-1"]),
        ("tubes", &["Life:T0,7"]),
        ("strips", &["Life:P7,0"]),
    ];
    for &(family, texts) in table {
        for text in texts {
            let error = refusal(text);
            assert_eq!(error.kind(), RuleErrorKind::Unsupported, "{text}: {error}");
            assert!(error.to_string().contains(family), "{text}: {error}");
        }
    }
}

#[test]
fn an_unknown_name_is_quoted_briefly_and_safely() {
    for name in [
        "WireWorld",
        "Langtons-Loops",
        "JvN29",
        "Bosco",
        "Lifeé",
        "Life2",
    ] {
        assert_eq!(refusal(name).kind(), RuleErrorKind::UnknownName, "{name}");
        assert!(refusal(name).to_string().contains(name));
    }
    let message = refusal(&"x\u{1b}".repeat(10_000)).to_string();
    assert!(
        message.len() < 300 && !message.contains('\u{1b}'),
        "{message}"
    );
}

#[test]
fn a_rule_never_drops_a_suffix() {
    let error = "B3/S23:T24,24".parse::<Rule>().unwrap_err();
    assert_eq!(
        (error.kind(), error.position()),
        (RuleErrorKind::UnexpectedSuffix, 6)
    );
    assert!(error.to_string().contains("RuleSpec"));
}

proptest! {
    #![proptest_config(proptest_config(20_000))]

    #[test]
    fn any_text_round_trips_or_has_an_error_within_it(text in "(B3/S23|Life)?:?[bBsSTP0-9/_:,+* vhé\u{2003}-]{0,9}") {
        match text.parse::<RuleSpec>() {
            Ok(spec) => prop_assert_eq!(spec.to_string().parse(), Ok(spec)),
            Err(error) => prop_assert!(text.is_char_boundary(error.position())),
        }
    }
}

#[test]
fn a_dash_for_the_slash_is_a_typing_error_and_not_another_family() {
    for (text, position) in [("B3-S23", 2), ("23-3", 2)] {
        let error = text.parse::<RuleSpec>().unwrap_err();
        let found = (error.kind(), error.position());
        assert_eq!(found, (RuleErrorKind::Syntax, position), "{text}");
    }
}
