//! Suggestions for a mistyped name. Only letters and digits count, in any case.

use alloc::{string::String, vec::Vec};

/// How much of a user's text an error repeats. Every known name is shorter.
const EXCERPT_CHARS: usize = 64;

/// The characters of a name that count.
pub fn key(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
}

/// The start of `text`, short enough for an error message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => String::from(&text[..end]) + "...",
        None => text.into(),
    }
}

/// How far `typed` is from `name` (less is nearer), or `None` if it is too far to be meant.
///
/// A slip of the fingers comes first, then part of a name, then a name with more around it,
/// then a loose likeness.
pub fn remoteness(typed: &str, name: &str) -> Option<(u8, usize)> {
    let typed: Vec<char> = key(typed).take(EXCERPT_CHARS).collect();
    let name: Vec<char> = key(name).collect();
    let edits = edit_distance(&typed, &name);
    let longer = typed.len().max(name.len());
    let tier = if edits * 4 <= longer {
        0
    } else if holds(&name, &typed) {
        1
    } else if holds(&typed, &name) {
        2
    } else if edits * 5 <= longer * 2 {
        3
    } else {
        return None;
    };
    Some((tier, edits))
}

/// Whether `part` occurs in `whole`, and is too long to do so by chance.
fn holds(whole: &[char], part: &[char]) -> bool {
    part.len() >= 4 && whole.windows(part.len()).any(|window| window == part)
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    // Entry j of row i is the distance from a[..i] to b[..j]; a swap looks two rows back.
    let mut row: Vec<usize> = (0..=b.len()).collect();
    let mut above = row.clone();
    let mut two_above = row.clone();
    for i in 1..=a.len() {
        (two_above, above, row) = (above, row, two_above);
        row[0] = i;
        for j in 1..=b.len() {
            let replace = above[j - 1] + usize::from(a[i - 1] != b[j - 1]);
            row[j] = replace.min(above[j] + 1).min(row[j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                row[j] = row[j].min(two_above[j - 2] + 1);
            }
        }
    }
    row[b.len()]
}
