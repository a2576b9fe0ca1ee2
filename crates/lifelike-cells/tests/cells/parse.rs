//! Patterns from strings.

use std::fmt::Write;

use lifelike_cells::{ParsePatternError, Pattern};
use lifelike_oracle::proptest_config;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::states::edits;

fn parse(text: &str) -> Result<Pattern, ParsePatternError> {
    text.parse()
}

fn letters(state: u8) -> String {
    let Some(index) = state.checked_sub(1) else {
        return ".".into();
    };
    let prefix = (index >= 24).then(|| char::from(b'o' + index / 24));
    prefix
        .into_iter()
        .chain([char::from(b'A' + index % 24)])
        .collect()
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn what_is_displayed_parses_back(edits in edits(), indent in "[ \t]{0,3}") {
        let mut pattern = Pattern::from_states(edits.into_iter().map(|(at, state)| (at, state.min(2))));
        pattern.set((0, 0), true);
        let picture = pattern.to_string();
        prop_assert_eq!(parse(&picture)?, pattern.normalized());
        for indented in [format!("\n{picture}\n"), picture] {
            let indented = indented.replace('\n', &format!("\r\n{indent}"));
            prop_assert_eq!(parse(&indented)?, pattern.normalized());
        }
    }

    #[test]
    fn runs_set_their_cells(rows in vec((vec((1..150_i64, any::<u8>(), 0..8_u8), 0..5), 1..4_i64), 0..5)) {
        let (mut text, mut expected, mut y) = ("A$".to_owned(), Pattern::from([(0, 0)]), 1);
        for (runs, down) in rows {
            let mut x = 0;
            for (count, state, shift) in runs {
                write!(text, "{count}{}", letters(state >> shift))?;
                (x..x + count).for_each(|x| expected.set_state((x, y), state >> shift));
                x += count;
            }
            writeln!(text, "{down}$")?;
            y += down;
        }
        prop_assert_eq!(parse(&(text + "!"))?, expected);
    }

    #[test]
    fn any_text_gives_a_small_pattern_or_a_place(text in "[0-29bo$!.OAXpy#é \n]{0,12}") {
        match parse(&text) {
            Ok(pattern) => prop_assert!(pattern.population() <= 1 << 24),
            Err(ParsePatternError::Unexpected { line, column, found, .. }) => {
                let row = text.lines().nth(line - 1).unwrap();
                prop_assert_eq!(row.chars().nth(column - 1), Some(found));
            }
            Err(other) => prop_assert!(other.to_string().starts_with("line ")),
        }
    }
}

#[test]
fn every_spelling_of_a_glider_is_the_same() {
    let glider = Pattern::from([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    for text in [
        "bo$2bo$3o!",
        " bob$2b\no$ooo! \n",
        ".A$2.A$3A!",
        ".o\n..o\nooo",
        ".*.\n..*\n***\n",
        "\n\n  .#\n  ..#\n  ###\n ",
    ] {
        assert_eq!(parse(text), Ok(glider.clone()), "{text:?}");
    }
    assert_eq!(parse("..\n.O\n\nO"), Ok([(1, 1), (0, 3)].into()));
    assert_eq!([parse(""), parse("!")], [const { Ok(Pattern::new()) }; 2]);
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, start) in [
        ("x = 3, y = 1\n3o!", "line 1, column 1: unexpected 'x'"),
        ("#N Blinker\n3o!", "line 1, column 1: unexpected '#'"),
        ("!Name: Blinker\nOOO", "line 1, column 2: unexpected 'N'"),
        ("#Life 1.06\n0 0", "line 1, column 2: unexpected 'L'"),
        ("3o$3o", "line 1, column 1: unexpected '3'"),
        ("o$\n0o!", "line 2, column 1: unexpected '0'"),
        ("o3!", "line 1, column 3: unexpected '!'"),
        ("3O!", "line 1, column 2: unexpected 'O'"),
        ("po!", "line 1, column 2: unexpected 'o'"),
        ("yP!", "line 1, column 2: unexpected 'P'"),
        ("OO\n O O", "line 2, column 3: unexpected ' '"),
        (" O\n  O\nOOO", "line 2: the row is not indented"),
        ("999999999999o!", "line 1, column 13: the pattern passes"),
        ("o$16777216o!", "line 1, column 11: the pattern passes"),
        (
            "99999999999999999999999bo!",
            "line 1, column 24: the pattern passes",
        ),
        (
            "9223372036854775807$$o!",
            "line 1, column 21: the pattern passes",
        ),
    ] {
        let message = parse(text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
        assert!(message.contains("file::parse") || message.contains("indented"));
    }
}
