//! Puts a macrocell file's `#` lines and nodes together into a snapshot.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

use lifelike_cells::push_warning;
use lifelike_cells::{Count, Snapshot, tree};

use super::nodes::Nodes;
use crate::detect::{self, Kind};
use crate::error::ParseError;
use crate::limits::Limits;
use crate::text::Text;
use crate::{fields, placement};

pub(crate) fn read(file: Text<'_>, limits: Limits) -> Result<Snapshot, ParseError> {
    let (kind, sign) = detect::detect(file)?;
    if kind != Kind::Macrocell {
        return Err(sign.error(kind.instead_of("macrocell")));
    }
    let lines = sign.following().filled_lines();
    let is_note = |line: &Text<'_>| line.peek() == Some('#');
    let mut notes = Notes::default();
    for line in lines.clone().filter(is_note) {
        notes.read(line.skip(1), limits)?;
    }
    let (spec, states) = fields::spec(notes.rule)?;
    let mut nodes = Nodes::new(states, limits.macrocell_level);
    for line in lines.filter(|line| !is_note(line)) {
        nodes.read(line)?;
    }

    let ignored_rule = match notes.rule {
        None => fields::ignored_rule(notes.comments.iter().copied()),
        Some(_) => None,
    };
    let (had_walls, had_spare_nodes) = (nodes.had_walls, nodes.has_spare_nodes());
    let mut cells = nodes.finish(spec.topology());
    let dropped = placement::tree_overhang(&cells, spec.topology()).and_then(|grid| {
        let population = cells.population();
        cells = cells.cropped(grid);
        population.checked_sub(&cells.population())
    });
    let mut snapshot = tree::snapshot(Arc::new(cells), spec)
        .with_generation(notes.generation)
        .with_name(notes.name.unwrap_or_default())
        .with_author(notes.author.unwrap_or_default())
        .with_comments(notes.comments)
        .with_background(notes.background);

    let mut warn = |message: &str| push_warning(&mut snapshot, None, message);
    if let Some(message) = ignored_rule {
        warn(&message);
    }
    if had_walls {
        warn(fields::WALLS_DROPPED);
    }
    if had_spare_nodes && !notes.has_timeline {
        warn("some nodes are not part of the last one, so the file may have been cut off");
    }
    if let Some(dropped) = dropped {
        warn(&format!("{}: {dropped}", fields::CELLS_DROPPED));
    }
    Ok(snapshot)
}

/// What the `#` lines say.
#[derive(Default)]
struct Notes<'a> {
    rule: Option<Text<'a>>,
    generation: Count,
    background: bool,
    name: Option<&'a str>,
    author: Option<&'a str>,
    comments: Vec<&'a str>,
    has_timeline: bool,
}

impl<'a> Notes<'a> {
    /// Takes in what follows a `#`.
    fn read(&mut self, line: Text<'a>, limits: Limits) -> Result<(), ParseError> {
        let mut rest = line;
        let tag = rest.eat_while(|c| c.is_ascii_alphabetic()).as_str();
        let mut value = rest.trim();
        match tag {
            "R" => self.rule = Some(value),
            "G" => self.generation = fields::eat_generation(&mut value, limits)?,
            "BACKGROUND" => self.background = fields::eat_background(&mut value)?,
            "N" if self.name.is_none() => self.name = Some(value.as_str()),
            "O" if self.author.is_none() => self.author = Some(value.as_str()),
            "FRAME" | "FRAMES" => self.has_timeline = true,
            "" | "C" | "c" | "D" | "N" | "O" => {
                let comment = rest.as_str();
                let comment = comment.strip_prefix(' ').unwrap_or(comment);
                self.comments.push(comment);
            }
            // A rule without its space must not pass for a comment, and the file for Life.
            _ if tag.starts_with('R') && fields::spec(Some(line.skip(1))).is_ok() => {
                self.rule = Some(line.skip(1));
            }
            _ => self.comments.push(line.as_str()),
        }
        if matches!(tag, "G" | "BACKGROUND") && !value.is_empty() {
            return Err(value.trim().expected("the end of the line"));
        }
        Ok(())
    }
}
