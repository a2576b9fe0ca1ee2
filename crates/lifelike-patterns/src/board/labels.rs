//! Numbers that are not cells: a size above the rows, and the labels of rows and columns.

use super::frame::Alphabet;
use super::survey::Survey;
use super::table::{Split, Table};
use super::token::{Token, Value};
use super::{Board, fault};
use crate::error::ParseError;
use crate::text::Text;

/// The body's table, without the one or two lines that give its size, if it has those.
pub(super) fn table_below_size(
    body: Text<'_>,
    alphabet: Alphabet,
) -> Result<Table<'_>, ParseError> {
    let mut lines = body
        .filled_lines()
        .filter(|&line| !alphabet.is_comment(line));
    let mut next = || lines.next().and_then(|line| Some((size(line)?, line)));
    let first = next();
    let both = match (first, next()) {
        (Some(((a, None), _)), Some(((b, None), line))) => Some(((a, Some(b)), line)),
        _ => None,
    };
    for ((a, b), line) in both.into_iter().chain(first) {
        let mut below = body.after(line);
        below.eat_line();
        let Ok(table) = Table::of(below, alphabet) else {
            continue;
        };
        let Ok(survey) = Survey::of(table, u64::MAX) else {
            continue;
        };
        let is_picture = !survey.symbols.is_empty();
        let fits = |width, height| match is_picture {
            true => survey.width <= width && survey.height <= height && survey.height > 0,
            false => [survey.width, survey.height] == [width, height] && (width, height) != (1, 1),
        };
        let are_pairs = !is_picture && survey.width == 2 && survey.highest > 1;
        let is_size = match b {
            None if are_pairs => a == survey.height,
            Some(_) if are_pairs => false,
            _ => fits(a, b.unwrap_or(a)) || fits(b.unwrap_or(a), a),
        };
        // Above a picture, a line such as `11` could also be a row of it.
        let may_be_row = is_picture
            && survey.first_nonzero.is_some()
            && line.as_str().bytes().all(|c| c == b'1');
        let is_pair = size(line).is_some_and(|(_, second)| second.is_some());
        if is_size && !may_be_row {
            return Ok(table);
        } else if is_pair && a > 1 && survey.highest <= 1 && survey.width > 2 {
            let cause = "this looks like the board's size, but the rows below have another; correct it or remove it";
            return Err(fault(line, cause));
        }
    }
    Table::of(body, alphabet)
}

/// Reads a line such as `5`, `5 6`, `5,6` or `5x6`.
fn size(line: Text<'_>) -> Option<(u64, Option<u64>)> {
    let sides = line
        .as_str()
        .split(|c: char| c.is_whitespace() || ",;x×".contains(c));
    let mut sides = sides.filter(|side| !side.is_empty()).map(|side| {
        let is_plain = side.starts_with(|c| matches!(c, '1'..='9'));
        side.parse().ok().filter(|_| is_plain)
    });
    match (sides.next()??, sides.next(), sides.next()) {
        (side, None, _) if line.as_str().bytes().all(|c| c.is_ascii_digit()) => Some((side, None)),
        (a, Some(Some(b)), None) => Some((a, Some(b))),
        _ => None,
    }
}

/// Leaves out a first row and a first column that count from 0 or 1, unless they could be cells.
pub(super) fn skip(table: &mut Table<'_>, heading: Option<Text<'_>>, board: &mut Board<'_>) {
    let (whole, states) = (*table, i64::from(board.states));
    let mut rows = whole.filled_rows();
    let (Split::At(_) | Split::Spaces, Some(first), Some(second)) =
        (whole.split, rows.next(), rows.next())
    else {
        return;
    };
    let values = |row| whole.tokens(row).map(|token| token.value);
    let index = |above| {
        counting(
            whole
                .filled_rows()
                .skip(above)
                .flat_map(|row| values(row).next()),
        )
    };
    let has_corner = |row| values(row).next() == Some(Value::Blank);
    // A separator may end each row.
    let is_blank = |value: &Value| *value == Value::Blank;
    let spare = usize::from(values(first).last().as_ref().is_some_and(is_blank));
    let width = values(second).count().saturating_sub(spare) as i64;
    let labels = values(first).take(values(first).count() - spare);

    // The index may have a name, but one stray letter is a slip.
    let is_name =
        |token: Token<'_>| token.value == Value::Unknown && token.place.as_str().len() > 1;
    let opens_with_name = |row| whole.tokens(row).next().is_some_and(is_name);
    let header = counting(labels.skip((has_corner(first) || opens_with_name(first)).into()));
    if let Some((start, end)) = header {
        let length = end - start + 1;
        table.has_index = length + 1 == width && (start == 0 || length > 1) && index(1).is_some();
        let is_long = length > 2 && end >= states && !opens_with_name(first);
        table.has_header = table.has_index || is_long;
        if !table.has_header && length > 3 {
            let message = "the first row counts upwards, and was read as states, not as a header";
            board.warnings.push(message);
        }
    }
    if !table.has_header {
        let is_unnamed = heading.is_some_and(has_corner);
        table.has_index = index(0)
            .is_some_and(|(_, end)| is_unnamed || (width > 3 && end >= states))
            || (is_unnamed && whole.filled_rows().all(opens_with_name));
    }
}

/// The first and the last of the values, if they count from 0 or 1.
fn counting(values: impl Iterator<Item = Value>) -> Option<(i64, i64)> {
    let mut values = values.peekable();
    let &Value::Number(start @ (0 | 1)) = values.peek()? else {
        return None;
    };
    let step = |last: i64, value| (value == Value::Number(last + 1)).then_some(last + 1);
    Some((start, values.try_fold(start - 1, step)?))
}
