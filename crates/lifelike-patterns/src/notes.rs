//! Writes a name, an author and comments as comment lines.

use alloc::format;
use alloc::string::String;

use lifelike_cells::Snapshot;

/// Golly reads a line in pieces of 20,000 bytes, and would take the rest of a comment for cells.
const NOTE_BYTES: usize = 10_000;

/// What opens each kind of line.
#[derive(Clone, Copy)]
pub(crate) struct Marks {
    pub(crate) name: &'static str,
    pub(crate) author: &'static str,
    pub(crate) comment: &'static str,
}

/// Writes the `#N`, `#O` and `#C` lines of RLE and macrocell.
pub(crate) fn push_all(text: &mut String, snapshot: &Snapshot) {
    let (name, author, comment) = ("#N", "#O", "#C");
    push_marked(
        text,
        snapshot,
        Marks {
            name,
            author,
            comment,
        },
    );
}

pub(crate) fn push_marked(text: &mut String, snapshot: &Snapshot, marks: Marks) {
    for (mark, note) in [
        (marks.name, snapshot.name()),
        (marks.author, snapshot.author()),
    ] {
        if let Some(note) = note {
            push_note(text, mark, note, marks.comment);
        }
    }
    for comment in snapshot.comments() {
        for line in comment.replace("\r\n", "\n").split(['\n', '\r']) {
            push_note(text, marks.comment, line, marks.comment);
        }
    }
}

/// Writes a line that no reader can take for anything else, whatever `note` holds.
fn push_note<'a>(text: &mut String, mut mark: &'a str, note: &str, continuation: &'a str) {
    let is_unsafe = |c: char| (c.is_control() && c != '\t') || matches!(c, '\u{2028}' | '\u{2029}');
    let note = note.replace("\r\n", " ").replace(is_unsafe, " ");
    let mut rest = note.as_str();
    loop {
        let (piece, more) = rest.split_at(rest.floor_char_boundary(NOTE_BYTES));
        *text += format!("{mark} {piece}").trim_end();
        text.push('\n');
        if more.is_empty() {
            return;
        }
        (mark, rest) = (continuation, more);
    }
}
