//! How a reader notes, on a [`Snapshot`], the faults that it let pass.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::Snapshot;

/// Something odd about a file that did not stop it from loading, from [`Snapshot::warnings`].
///
/// `Display` gives the line and the message. The wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Warning {
    line: Option<usize>,
    message: String,
}

impl Warning {
    /// The line that it is about, counted from 1, or `None` if it is about the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        // A message may quote the file, whose control characters must not reach a terminal.
        self.message
            .chars()
            .try_for_each(|character| match character.is_control() {
                true => write!(f, "{}", character.escape_default()),
                false => f.write_char(character),
            })
    }
}

impl Snapshot {
    /// Adds a warning about `line`, counted from 1, or about the whole file.
    pub fn add_warning(&mut self, line: Option<usize>, message: impl Into<String>) {
        self.warnings.push(Warning {
            line,
            message: message.into(),
        });
    }
}
