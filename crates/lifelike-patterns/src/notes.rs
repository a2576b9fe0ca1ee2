//! A name, an author and comments: gathering them from a file, and writing them as comment lines.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use lifelike_cells::Snapshot;

/// Golly reads macrocell lines in pieces of 10,000 bytes, and would take the rest for cells.
const NOTE_BYTES: usize = 9_000;

/// A string costs some 56 bytes however short it is, so only this many lines get one each.
const MOST_COMMENTS: usize = 100_000;

/// A file's comment lines. The last of very many holds all the rest, with their line breaks.
#[derive(Default)]
pub(crate) struct Comments(pub(crate) Vec<String>);

impl Comments {
    pub(crate) fn push(&mut self, line: &str) {
        match self.0.get_mut(MOST_COMMENTS - 1) {
            Some(last) => last.extend(["\n", line]),
            None => self.0.push(line.into()),
        }
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|comment| comment.split('\n'))
    }
}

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
