//! Where `-o` sends a pattern, and in which format.

use std::path::Path;

use lifelike::file::{self, Format};
use lifelike::{Pattern, Rule, RuleSpec, Snapshot, Topology, Universe, WriteError, apgcode};

use super::{print, warn};
use crate::failure::{Failure, Result};
use crate::input::DEFAULT_LOOK_AHEAD;

/// The values of `--format`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum PatternFormat {
    Rle,
    #[value(alias = "mc")]
    Macrocell,
    #[value(alias = "cells")]
    Plaintext,
    Life105,
    Life106,
    Csv,
    Apgcode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination<'a> {
    Stdout(Format),
    /// Standard output too, but it takes a universe to find the phases.
    Apgcode,
    File(&'a Path, Format),
}

impl<'a> Destination<'a> {
    /// Catches the common slips now, rather than at the end of a long run.
    pub(crate) fn new(
        path: Option<&'a Path>,
        format: Option<PatternFormat>,
    ) -> Result<Option<Self>> {
        match (path.filter(|path| path.as_os_str() != "-"), format) {
            (Some(path), None) => Self::file(path).map(Some),
            (Some(_), Some(_)) => Err(Failure::conflict(
                "--format is for standard output; the name of a file decides its format",
            )),
            (None, Some(format)) => Ok(Some(Self::stdout(format))),
            (None, None) => Ok(path.map(|_| Self::Stdout(Format::Rle))),
        }
    }

    fn stdout(format: PatternFormat) -> Self {
        Self::Stdout(match format {
            PatternFormat::Rle => Format::Rle,
            PatternFormat::Macrocell => Format::Macrocell,
            PatternFormat::Plaintext => Format::Plaintext,
            PatternFormat::Life105 => Format::Life105,
            PatternFormat::Life106 => Format::Life106,
            PatternFormat::Csv => Format::Csv,
            PatternFormat::Apgcode => return Self::Apgcode,
        })
    }

    fn file(path: &'a Path) -> Result<Self> {
        check_place(path)?;
        match file::check_destination(path) {
            Err(WriteError::NeedsPhases) => Err(cannot_write(
                path,
                "--format apgcode prints an apgcode instead",
            )),
            format => Ok(Self::File(path, format?)),
        }
    }

    pub(crate) fn is_stdout(self) -> bool {
        !matches!(self, Self::File(..))
    }

    /// Likewise, refuses a rule or a grid that the format cannot hold.
    pub(crate) fn check(self, spec: RuleSpec) -> Result {
        match self {
            Self::Stdout(format) | Self::File(_, format) => {
                file::to_string(&Snapshot::new(Pattern::new(), spec), format)?;
                Ok(())
            }
            Self::Apgcode => {
                let rule = spec.rule();
                if spec.topology() == Topology::plane() && rule.states() == 2 && !rule.has_b0() {
                    return Ok(());
                }
                Err(Failure::new(format_args!(
                    "an apgcode needs the plane and a two-state rule without B0, not {spec}"
                )))
            }
        }
    }

    /// Writes the universe, with the name, author and comments of `labels`.
    pub(crate) fn save(self, universe: &Universe, labels: &Snapshot) -> Result {
        let snapshot = || {
            (universe.to_snapshot())
                .with_name(labels.name().unwrap_or_default())
                .with_author(labels.author().unwrap_or_default())
                .with_comments(labels.comments())
        };
        let (Self::Stdout(format) | Self::File(_, format)) = self else {
            return print_apgcode(universe);
        };
        let snapshot = snapshot();
        match self {
            Self::File(path, _) => file::write(path, &snapshot)?,
            _ => print(file::to_string(&snapshot, format)?)?,
        }
        format.warnings(&snapshot).into_iter().for_each(warn);
        Ok(())
    }
}

/// Refuses a path at which no file can be made.
fn check_place(path: &Path) -> Result {
    let folder = path.parent().filter(|folder| folder != &Path::new(""));
    if path.is_dir() {
        Err(cannot_write(path, "it is a folder"))
    } else if folder.is_some_and(|folder| !folder.is_dir()) {
        Err(cannot_write(path, "there is no such folder"))
    } else {
        Ok(())
    }
}

/// Which of these extensions a picture's path has, if a file can be made there.
pub(crate) fn picture_format(path: &Path, formats: &[&'static str]) -> Result<&'static str> {
    check_place(path)?;
    let extension = path.extension().unwrap_or_default();
    let format = formats
        .iter()
        .find(|format| extension.eq_ignore_ascii_case(format));
    format.copied().ok_or_else(|| {
        cannot_write(
            path,
            &format!("the name must end in .{}", formats.join(" or .")),
        )
    })
}

fn cannot_write(path: &Path, obstacle: &str) -> Failure {
    Failure::new(format_args!("cannot write {}: {obstacle}", path.display()))
}

fn print_apgcode(universe: &Universe) -> Result {
    let code = apgcode(universe, DEFAULT_LOOK_AHEAD)
        .map_err(|error| Failure::new(format_args!("there is no apgcode: {error}")))?;
    let rule = universe.rule();
    if *rule != Rule::life() {
        warn(format_args!(
            "an apgcode holds no rule; read it with --rule {rule}"
        ));
    }
    print(format_args!("{code}\n"))
}
