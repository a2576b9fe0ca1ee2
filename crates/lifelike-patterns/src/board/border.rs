//! Marks that enclose rows and are no cells: quotes, bars, boxes and ruled lines.

use super::token;
use crate::text::Text;

/// What a row holds, if it is written like `"010",`, `0 1 0;`, `|.O.|` or `[ ][X]`.
pub(super) fn inside(row: Text<'_>) -> Option<Text<'_>> {
    let row = row.trim();
    let text = row.as_str();
    let bare = text.strip_suffix([',', ';']).unwrap_or(text);
    let is_enclosed = match bare.as_bytes() {
        [b'|', .., b'|'] => true,
        [quote @ (b'"' | b'\''), inner @ .., last] => quote == last && !inner.contains(quote),
        _ => is_boxed(bare),
    };
    if is_enclosed {
        return Some(row.take(bare.len() - 1).skip(1));
    }
    let is_ended = bare != text && bare.chars().nth(2).is_some() && is_unmarked(bare);
    is_ended.then(|| row.take(bare.len()))
}

/// Whether the row is cells and spaces alone.
pub(super) fn is_unmarked(row: &str) -> bool {
    !row.contains([',', ';', '|', '"', '\'']) && token::is_drawn(row)
}

/// Whether each cell has brackets of its own, as in `[ ][X][ ]`.
pub(super) fn is_boxed(row: &str) -> bool {
    let is_box = |text: &str| {
        let cell = text.trim_end().strip_suffix(']');
        cell.is_some_and(|cell| cell.trim().chars().nth(1).is_none())
    };
    (row.strip_prefix('[')).is_some_and(|row| row.contains('[') && row.split('[').all(is_box))
}

/// Whether the line is a `+---+` above or below a row between bars.
pub(super) fn is_edge(line: Text<'_>) -> bool {
    let text = line.as_str();
    text.starts_with("+-")
        && text.bytes().all(|c| matches!(c, b'+' | b'-'))
        && (line.preceding().trim_end().ends_with('|')
            || line.following().as_str().trim_start().starts_with('|'))
}

/// Whether a line above the rows is ruled, and not a row of dead cells drawn as `-`.
pub(super) fn is_underline(line: Text<'_>) -> bool {
    let consists_of = |mark| line.as_str().len() > 2 && line.as_str().bytes().all(|c| c == mark);
    let mut below = line.following().filled_lines().take(2).map(Text::as_str);
    let has_dead_symbol = |row: &str| row.contains(['.', '0']);
    consists_of(b'=')
        || (consists_of(b'-')
            && below.clone().any(has_dead_symbol)
            && !below.any(|row| row.contains('-')))
}
