//! Where `-o` sends a pattern.

use std::path::Path;

use lifelike::Snapshot;
use lifelike::file::{self, Format};

use super::print;
use crate::failure::{Failure, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination<'a> {
    Stdout,
    File(&'a Path),
}

impl<'a> Destination<'a> {
    /// Catches the common slips now, rather than at the end of a long run.
    pub(crate) fn new(path: &'a Path) -> Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::Stdout);
        }
        let folder = path.parent().filter(|folder| folder != &Path::new(""));
        let obstacle = if path.is_dir() {
            "it is a folder"
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            "there is no such folder"
        } else {
            Format::for_path(path)?;
            return Ok(Self::File(path));
        };
        Err(Failure::new(format_args!(
            "cannot write {}: {obstacle}",
            path.display()
        )))
    }

    pub(crate) fn save(self, snapshot: &Snapshot) -> Result {
        match self {
            Self::Stdout => print(file::to_string(snapshot, Format::Rle)?),
            Self::File(path) => Ok(lifelike::file::write(path, snapshot)?),
        }
    }
}
