//! Writes a name, an author and comments as `#` lines.

use alloc::format;
use alloc::string::String;

use lifelike_cells::Snapshot;

/// Golly reads a line in pieces of 20,000 bytes, and would take the rest of a comment for cells.
const NOTE_BYTES: usize = 10_000;

pub(crate) fn push_all(text: &mut String, snapshot: &Snapshot) {
    for (tag, note) in [('N', snapshot.name()), ('O', snapshot.author())] {
        if let Some(note) = note {
            push_note(text, tag, note);
        }
    }
    for comment in snapshot.comments() {
        for line in comment.replace("\r\n", "\n").split(['\n', '\r']) {
            push_note(text, 'C', line);
        }
    }
}

/// Writes a `#` line that no reader can take for anything else, whatever `note` holds.
fn push_note(text: &mut String, mut tag: char, note: &str) {
    let is_unsafe = |c: char| (c.is_control() && c != '\t') || matches!(c, '\u{2028}' | '\u{2029}');
    let note = note.replace("\r\n", " ").replace(is_unsafe, " ");
    let mut rest = note.as_str();
    loop {
        let (piece, more) = rest.split_at(rest.floor_char_boundary(NOTE_BYTES));
        *text += format!("#{tag} {piece}").trim_end();
        text.push('\n');
        if more.is_empty() {
            return;
        }
        (tag, rest) = ('C', more);
    }
}
