//! Birth and survival counts: two lists of digits, told apart by their letters or their order.

use super::Cursor;
use crate::{Rule, RuleError};

/// On an error the cursor is left at the offending character.
pub(super) fn parse(cursor: &mut Cursor<'_>) -> Result<Rule, RuleError> {
    if !cursor
        .peek()
        .is_some_and(|c| c.is_ascii_digit() || "bs/_".contains(c))
    {
        return Err(cursor.expected("a rule such as B3/S23"));
    }
    let first_letter = cursor.take("bs");
    let first = digits(cursor)?;
    let separated = cursor.take("/_").is_some();
    let (other_letter, after_first, after_separator) = match first_letter {
        Some('b') => (
            "s",
            "a neighbour count, '/' or 'S'",
            "'S' or a neighbour count",
        ),
        Some(_) => (
            "b",
            "a neighbour count, '/' or 'B'",
            "'B' or a neighbour count",
        ),
        None => (
            "bs",
            "a neighbour count or '/'",
            "'B', 'S' or a neighbour count",
        ),
    };
    let second_letter = cursor.take(other_letter);
    let second = digits(cursor)?;

    let has_second = separated || second_letter.is_some();
    if cursor.peek().is_some() {
        return Err(cursor.expected(if !has_second {
            after_first
        } else if second_letter.is_none() && second == 0 {
            after_separator
        } else {
            "a neighbour count or the end of the rule"
        }));
    }
    if first_letter.is_none() && !has_second {
        return Err(cursor.expected("'/' between the survival and birth counts"));
    }
    // With no letters, survival comes first.
    let birth_first = first_letter == Some('b') || second_letter == Some('s');
    let (birth, survival) = if birth_first {
        (first, second)
    } else {
        (second, first)
    };
    Ok(Rule { birth, survival })
}

fn digits(cursor: &mut Cursor<'_>) -> Result<u16, RuleError> {
    let mut mask = 0;
    while cursor.peek() != Some('9') {
        match cursor.take_digit() {
            Some(count) => mask |= 1 << count,
            None => return Ok(mask),
        }
    }
    Err(cursor.expected("a neighbour count from 0 to 8"))
}
