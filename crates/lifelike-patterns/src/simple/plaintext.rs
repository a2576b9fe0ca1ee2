//! Plaintext (`.cells`): `!` comments, and a line for each row, empty rows included.

use alloc::string::String;
use core::iter;

use lifelike_cells::push_warning;
use lifelike_cells::{Point, Rect, Snapshot};
use lifelike_rule::Rule;

use super::drawing::Drawing;
use super::remarks::{self, Remarks};
use super::{MOST_BYTES, cells_to_write, too_large};
use crate::detect;
use crate::error::{ParseError, WriteError};
use crate::limits::Limits;
use crate::notes::{self, Marks};
use crate::text::Text;

const FORMAT: &str = "plaintext";
const MARKS: Marks = Marks {
    name: "!Name:",
    author: "!Author:",
    comment: "!",
};

pub(crate) fn read(file: Text<'_>, limits: Limits) -> Result<Snapshot, ParseError> {
    let mut remarks = Remarks::default();
    let titles = file
        .filled_lines()
        .take_while(|&line| detect::is_title(line));
    let comments = file.filled_lines().filter(|&line| is_comment(line));
    for comment in comments.map(|line| line.skip(1)) {
        if !remarks.read_extension(comment, limits)? {
            remarks.read(comment);
        }
    }
    let (mut body, mut has_title) = (file, false);
    for title in titles {
        remarks.read_title(title);
        (body, has_title) = (title.following(), true);
    }

    let [left, top] = remarks.extension.position.unwrap_or_default();
    let mut drawing = Drawing::new(limits.live_cells);
    let lines = body.lines().skip_while(|(_, line)| line.is_empty());
    let rows = lines.filter(|&(_, line)| !is_comment(line)).zip(top..);
    let (mut margin, mut filled, mut last_y, mut is_double_spaced) = (None, 0_u64, None, true);
    for ((indent, row), y) in rows.filter(|((_, row), _)| !row.is_empty()) {
        // A space might stand for a dead cell, so only a margin that all rows share is skipped.
        let indent = indent.as_str().chars().count();
        if *margin.get_or_insert(indent) != indent {
            return Err(row.expected("a row indented like the first, with `.` for dead cells"));
        }
        drawing.row([left, y], row)?;
        is_double_spaced &= last_y.replace(y).is_none_or(|last| y == last + 2);
        filled += 1;
    }

    let mut snapshot = remarks.into_snapshot(drawing.finish(), None);
    if has_title {
        let message = "the text above the rows has no `!`, and was read as a title";
        push_warning(&mut snapshot, None, message);
    }
    if filled == 0 {
        let message = "there are no rows of cells, so the file may have been cut off";
        push_warning(&mut snapshot, None, message);
    } else if filled > 2 && is_double_spaced {
        let message = "every second line is blank, and was read as an empty row";
        push_warning(&mut snapshot, None, message);
    }
    Ok(snapshot)
}

/// A `#` opens a comment too, unless it seems to be drawn as a cell.
fn is_comment(line: Text<'_>) -> bool {
    let is_drawn = || line.as_str().chars().all(|c| "#.Oo*".contains(c));
    line.peek() == Some('!') || (line.peek() == Some('#') && !is_drawn())
}

pub(crate) fn write(snapshot: &Snapshot) -> Result<String, WriteError> {
    let pattern = cells_to_write(snapshot, FORMAT, *snapshot.rule() == Rule::life())?;
    let bounds = pattern.bounding_box();
    let bounds = bounds.unwrap_or_else(|| Rect::from_corners((0, 0), (0, 0)));
    let (left, top) = (bounds.left(), bounds.top());
    let width = bounds.right().abs_diff(left).saturating_add(1);
    let height = bounds.bottom().abs_diff(top).saturating_add(1);
    if width.saturating_add(1).saturating_mul(height) > MOST_BYTES {
        return Err(too_large(FORMAT));
    }

    let mut text = String::new();
    notes::push_marked(&mut text, snapshot, MARKS);
    remarks::push_extension(&mut text, '!', snapshot, Point::new(left, top));
    let mut cells = pattern.cells().peekable();
    for y in top..=bounds.bottom() {
        let mut column = 0;
        while let Some(cell) = cells.next_if(|cell| cell.y == y) {
            let next = cell.x.abs_diff(left);
            text.extend(iter::repeat_n('.', (next - column) as usize));
            text.push('O');
            column = next + 1;
        }
        text.extend(iter::repeat_n('.', (width - column) as usize));
        text.push('\n');
    }
    Ok(text)
}
