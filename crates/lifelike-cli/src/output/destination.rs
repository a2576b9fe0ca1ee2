//! Where `-o` sends a pattern.

use std::path::Path;

use lifelike::{Snapshot, rle};

use super::print;
use crate::failure::{Failure, Result};

/// RLE under one of these names would mislead whatever opens it.
const OTHER_FORMATS: [&str; 9] = [
    "cells", "lif", "life", "mc", "gz", "json", "png", "svg", "gif",
];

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
        let extension = path.extension().unwrap_or_default();
        let folder = path.parent().filter(|folder| folder != &Path::new(""));
        let obstacle = if path.is_dir() {
            "it is a folder"
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            "there is no such folder"
        } else if OTHER_FORMATS
            .iter()
            .any(|other| extension.eq_ignore_ascii_case(other))
        {
            "the only format is RLE, so use .rle"
        } else {
            return Ok(Self::File(path));
        };
        Err(Failure::new(format_args!(
            "cannot write {}: {obstacle}",
            path.display()
        )))
    }

    pub(crate) fn save(self, snapshot: &Snapshot) -> Result {
        match self {
            Self::Stdout => print(rle::to_string(snapshot)?),
            Self::File(path) => Ok(lifelike::file::write(path, snapshot)?),
        }
    }
}
