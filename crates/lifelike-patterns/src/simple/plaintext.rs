//! Plaintext (`.cells`): `!` comments, and a line for each row, empty rows included.

use lifelike_cells::push_warning;

use super::drawing::Drawing;
use super::remarks::Remarks;
use crate::detect;
use crate::error::ParseError;
use crate::file::Reader;
use crate::listing::Listing;
use crate::text::Text;

pub(crate) fn read(file: Text<'_>, reader: &Reader) -> Result<Listing, ParseError> {
    let limits = reader.limits;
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

    let mut listing = remarks.into_listing(drawing.finish(), None);
    let snapshot = &mut listing.snapshot;
    if has_title {
        let message = "the text above the rows has no `!`, and was read as a title";
        push_warning(snapshot, None, message);
    }
    if filled == 0 {
        let message = "there are no rows of cells, so the file may have been cut off";
        push_warning(snapshot, None, message);
    } else if filled > 2 && is_double_spaced {
        let message = "every second line is blank, and was read as an empty row";
        push_warning(snapshot, None, message);
    }
    Ok(listing)
}

/// A `#` opens a comment too, unless it seems to be drawn as a cell.
fn is_comment(line: Text<'_>) -> bool {
    let is_drawn = || line.as_str().chars().all(|c| "#.Oo*".contains(c));
    line.peek() == Some('!') || (line.peek() == Some('#') && !is_drawn())
}
