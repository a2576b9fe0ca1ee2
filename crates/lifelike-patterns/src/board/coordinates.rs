//! Tables with a row for each live cell.

use alloc::collections::BTreeSet;

use super::survey::{self, Survey};
use super::table::{Split, Table};
use super::token::{QUOTES, Token, Value};
use super::{Board, fault};
use crate::error::{ParseError, ParseErrorKind};
use crate::text::Text;

/// The names of the columns for x, for y and for the state.
const NAMES: [&[&str]; 3] = [
    &["x", "col", "cols", "column", "columns", "c", "j"],
    &["y", "row", "rows", "line", "r", "i"],
    &["state", "alive", "live", "value"],
];
/// What may be joined to such a name, as in `xpos` and `rowIndex`.
const AFFIXES: [&str; 7] = ["", "pos", "position", "coord", "coordinate", "idx", "index"];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Which of [`NAMES`] a column's name is.
fn kind_of(name: &str) -> Option<usize> {
    // "3 rows" and longer phrases are parts of a title.
    if name.split(' ').nth(2).is_some() || name.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let name = name.to_ascii_lowercase();
    let is = |known: &&str| {
        name.split(['_', '-', ' ', '(', ')', '[', ']']).any(|part| {
            let affix = part.strip_prefix(known).or(part.strip_suffix(known));
            affix.is_some_and(|affix| AFFIXES.contains(&affix))
        })
    };
    NAMES.iter().position(|names| names.iter().any(is))
}

/// Whether the rows are coordinates, where no header says so.
pub(super) fn are_listed(
    table: Table<'_>,
    survey: &Survey<'_>,
    states: u16,
) -> Result<bool, ParseError> {
    let is_split = matches!(table.split, Split::At(_) | Split::Spaces);
    let are_numbers = is_split && survey.symbols.is_empty();
    let Some(last) = table.filled_rows().take_while(|_| are_numbers).last() else {
        return Ok(false);
    };
    let numbers = |row| {
        table
            .tokens(row)
            .filter(|token| token.value != Value::Blank)
    };
    let is_pair = |row| numbers(row).count() == 2;
    if survey.highest >= states.into() {
        let has_blanks = survey.has_blanks && table.split != Split::At('\t');
        return Ok(!has_blanks && (survey.width == 2 || is_pair(last)));
    } else if survey.width != 2 || !table.filled_rows().all(is_pair) {
        return Ok(false);
    } else if table.has_tuples() {
        return Ok(true);
    }
    let mut seen = BTreeSet::new();
    let all_differ = table.filled_rows().all(|row| {
        let mut pair = numbers(row).map(|token| number(token).ok());
        seen.insert((pair.next(), pair.next()))
    });
    // All four pairs of 0 and 1 are the block.
    if all_differ && (survey.height, survey.highest) != (4, 1) {
        let cause = "these rows could be coordinates or a board two cells wide; put the header `x,y` above coordinates, or add a column of 0 to a board";
        return Err(fault(
            table.filled_rows().next().unwrap_or(last).trim(),
            cause,
        ));
    }
    Ok(all_differ)
}

/// Refuses bare pairs of which the first lies far beyond all others, as a board's size would.
pub(super) fn check_first_pair(table: Table<'_>) -> Result<(), ParseError> {
    let pair = |row| {
        let mut numbers = table.tokens(row).map(|token| number(token).ok());
        numbers.next()?.zip(numbers.next()?)
    };
    let mut rows = table.filled_rows();
    let Some((first, (a, b))) = rows.next().and_then(|row| Some((row, pair(row)?))) else {
        return Ok(());
    };
    let is_within = |n, side: i64| (0..side.saturating_sub(1)).contains(&n);
    let is_inside = |row| pair(row).is_some_and(|(x, y)| is_within(x, a) && is_within(y, b));
    if rows.clone().nth(2).is_some() && rows.all(is_inside) {
        let cause = "this pair may be a live cell or the board's size; remove it, or put the header `x,y` above it";
        return Err(fault(first.trim(), cause));
    }
    Ok(())
}

/// Which column holds what.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// Those of x, y and the state.
    places: [Option<usize>; 3],
    count: usize,
    /// Whether the header leaves room for an index before them.
    may_have_index: bool,
    /// Whether the header also names a column of unknown meaning.
    has_others: bool,
}

impl Columns {
    /// The columns of bare pairs: x first, unless the `caption` says "row, col" or "y, x".
    pub(super) fn implied_by(caption: Option<Text<'_>>) -> Self {
        let text = caption.map_or("", Text::as_str).to_ascii_lowercase();
        let words = text.split(|c| " \t,;:()[]#!".contains(c));
        let words = words.filter(|word| !word.is_empty());
        let mut pairs = words.clone().zip(words.skip(1));
        let is_turned = pairs.any(|pair| matches!(pair, ("row", "col" | "column") | ("y", "x")));
        Self {
            places: [Some(is_turned.into()), Some((!is_turned).into()), None],
            count: 2,
            may_have_index: false,
            has_others: false,
        }
    }

    /// Reads a header such as `x,y`, `Row Index;Column Index` or `id,cell_x,cell_y,state`.
    pub(super) fn named(line: Text<'_>) -> Option<Self> {
        let text = line.as_str();
        let has_fields = text.contains(SEPARATORS);
        let is_gap = |c: char| SEPARATORS.contains(&c) || (!has_fields && c.is_whitespace());
        let names = text
            .split(is_gap)
            .map(|name| name.trim().trim_matches(QUOTES));
        let (mut places, mut count, mut has_others) = ([None; 3], 0, false);
        let mut has_initials = false;
        for name in names.filter(|name| !name.is_empty()) {
            match kind_of(name) {
                Some(kind) if places[kind].is_none() => places[kind] = Some(count),
                // The name of an index.
                None if count == 0 => {}
                None if has_fields => has_others = true,
                _ => return None,
            }
            has_initials |= name.len() == 1 && !"xyzXYZ".contains(name);
            count += 1;
        }
        // A board's columns may be lettered, and a title may have commas.
        if has_others && (has_initials || text.contains(", ")) {
            return None;
        }
        let first = places.into_iter().flatten().min()?;
        places[0].and(places[1]).map(|_| Self {
            places: places.map(|place| place.map(|place| place - first)),
            count: count - first,
            may_have_index: first > 0
                || text.starts_with([',', ';', '"'])
                || line.preceding().ends_with([' ', '\t']),
            has_others,
        })
    }

    /// Whether they can be the table's header, and not just words above a board.
    pub(super) fn suit(self, table: Table<'_>) -> bool {
        let is_short = |row| table.tokens(row).nth(self.count + 1).is_none();
        let first = table.filled_rows().next();
        first.is_none_or(|row| matches!(table.split, Split::At(_) | Split::Spaces) && is_short(row))
    }

    pub(super) fn read(self, table: Table<'_>, board: &mut Board<'_>) -> Result<(), ParseError> {
        let (mut index, mut seen) = (None, BTreeSet::new());
        for row in table.filled_rows() {
            let tokens = table
                .tokens(row)
                .filter(|token| token.value != Value::Blank);
            let length = tokens.clone().count();
            if length == 0 {
                continue;
            }
            if self.has_others {
                let cause = "beside x and y, only an index and a column `state` or `alive` are read; remove the other columns";
                return Err(fault(row.trim(), cause));
            }
            let has_index = *index.get_or_insert(self.may_have_index && length == self.count + 1);
            if length != self.count + usize::from(has_index) {
                let cause = "this line is no pair of coordinates; give each live cell as `x y`, and put `#` before any other line";
                return Err(fault(row.trim(), cause));
            }
            let tokens = tokens.skip(has_index.into());
            let [x, y, state] = self.places.map(|place| tokens.clone().nth(place?));
            let [x, y, state] = [x, y, state].map(|token| token.map_or(Ok(1), number));
            let at = [
                board.corner[0] + i128::from(x?),
                board.corner[1] + i128::from(y?),
            ];
            let (state, states) = (u16::try_from(state?).unwrap_or(u16::MAX), board.states);
            if state >= states {
                return Err(row
                    .trim()
                    .error(ParseErrorKind::NoSuchState { state, states }));
            }
            // The digits of two states would mix into a third.
            if states > 2 && self.places[2].is_some() && !seen.insert(at) {
                return Err(fault(
                    row.trim(),
                    "this cell is given a state twice; keep one",
                ));
            }
            board.drawing.run(at, 1, state as u8, row.trim())?;
        }
        Ok(())
    }
}

fn number(token: Token<'_>) -> Result<i64, ParseError> {
    match token.value {
        Value::Number(number) => Ok(number),
        _ => Err(survey::refusal(token, "a coordinate")),
    }
}
