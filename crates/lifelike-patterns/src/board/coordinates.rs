//! Tables with a row for each live cell.

use alloc::collections::BTreeSet;

use super::survey::{self, Survey};
use super::table::{Split, Table};
use super::token::{self, Token, Value};
use super::{Board, fault};
use crate::error::{ParseError, ParseErrorKind};
use crate::text::Text;

/// The names of the columns for x, for y and for the state.
const NAMES: [&[&str]; 3] = [
    &["x", "col", "cols", "column", "columns", "c", "j"],
    &["y", "row", "rows", "line", "r", "i"],
    &["state", "alive", "live", "value"],
];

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

/// Which column holds what.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    /// Those of x, y and the state.
    places: [Option<usize>; 3],
    count: usize,
    are_named: bool,
}

impl Columns {
    pub(super) const X_Y: Self = Self {
        places: [Some(0), Some(1), None],
        count: 2,
        are_named: false,
    };

    /// Reads a header such as `x,y`, `row;col` or `id,cell_x,cell_y,state`.
    pub(super) fn named(line: Text<'_>) -> Option<Self> {
        let (mut places, mut count) = ([None; 3], 0);
        for word in token::words(line.as_str()) {
            let is = |name: &&str| {
                let mut parts = word.split(['_', '(', ')', '[', ']']);
                parts.any(|part| part.eq_ignore_ascii_case(name))
            };
            match NAMES.iter().position(|names| names.iter().any(is)) {
                Some(kind) if places[kind].is_none() => places[kind] = Some(count),
                // The name of an index.
                None if count == 0 => {}
                _ => return None,
            }
            count += 1;
        }
        let first = places.into_iter().flatten().min()?;
        places[0].and(places[1]).map(|_| Self {
            places: places.map(|place| place.map(|place| place - first)),
            count: count - first,
            are_named: true,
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
            let has_index = *index.get_or_insert(self.are_named && length == self.count + 1);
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
