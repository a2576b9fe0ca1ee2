//! Puts a file's header and body together into a snapshot.

use alloc::format;

use lifelike_cells::Snapshot;
use lifelike_cells::push_warning;

use super::body::Body;
use super::canvas::Canvas;
use super::header::Header;
use crate::detect::{self, Kind};
use crate::error::ParseError;
use crate::limits::Limits;
use crate::text::Text;
use crate::{fields, placement};

pub(crate) fn read(file: Text<'_>, limits: Limits) -> Result<Snapshot, ParseError> {
    let (header, body) = split(file, limits)?;
    let (spec, states) = fields::spec(header.rule)?;
    let canvas = Canvas::new(header.corner(&spec), limits.live_cells);
    let contents = Body::new(body, states, canvas).read()?;

    let ignored_rule = header.rule.is_none().then(|| {
        let below_header = body.filled_lines();
        let below_header = below_header.map_while(|line| line.as_str().strip_prefix('#'));
        let above = header.title.iter().chain(&header.comments).copied();
        fields::ignored_rule(above.chain(below_header))
    });

    let mut pattern = contents.pattern;
    let dropped = placement::overhang(&pattern, spec.topology()).map(|grid| {
        let population = pattern.population();
        pattern = pattern.window(grid);
        population - pattern.population()
    });
    let mut snapshot = Snapshot::new(pattern, spec).with_background(header.extension.background);
    snapshot.set_generation(header.extension.generation);
    snapshot.set_name(header.name.or(header.title).unwrap_or_default());
    snapshot.set_author(header.author.unwrap_or_default());
    let spare_title = header.name.and(header.title);
    let trailer = contents.trailer.into_iter().flat_map(Text::filled_lines);
    let comments = spare_title.into_iter().chain(header.comments);
    snapshot.set_comments(comments.chain(trailer.map(Text::as_str)));

    let mut warn = |message: &str| push_warning(&mut snapshot, None, message);
    if header.has_misplaced_rule && header.rule.is_none() {
        warn("`#R` does not give the rule in RLE, so the rule is Life; use `rule =` in the header");
    } else if let Some(message) = ignored_rule.flatten() {
        warn(&message);
    }
    if contents.had_extension {
        warn("a `#CXRLE` line below the header was ignored; move it above");
    }
    if contents.was_in_capitals {
        warn("`B` and `O` were read as `b` and `o`");
    }
    if contents.had_walls {
        warn(fields::WALLS_DROPPED);
    }
    if contents.trailer.is_none() {
        warn("there is no closing `!`, so the file may have been cut off");
    }
    if let Some(dropped) = dropped {
        warn(&format!("{}: {dropped}", fields::CELLS_DROPPED));
    }
    Ok(snapshot)
}

/// Reads all that stands above the body, and returns it with the body's text.
fn split(file: Text<'_>, limits: Limits) -> Result<(Header<'_>, Text<'_>), ParseError> {
    let (format, sign) = detect::detect(file)?;
    if !matches!(format, Kind::Rle | Kind::RleWithoutHeader) {
        return Err(sign.error(format.instead_of("RLE")));
    }
    let mut header = Header::default();
    for line in file.filled_lines().take_while(|line| line.is_before(sign)) {
        header.read_note(line, limits)?;
    }
    if format == Kind::RleWithoutHeader {
        return Ok((header, sign.onwards()));
    }
    header.read_size_and_rule(sign)?;
    Ok((header, sign.following()))
}
