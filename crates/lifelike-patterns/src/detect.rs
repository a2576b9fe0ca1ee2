//! Tells a file's format from its content, so that no reader misreads another's file.

use crate::board;
use crate::error::{ParseError, ParseErrorKind};
use crate::simple::life;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Rle,
    RleWithoutHeader,
    Macrocell,
    Life105,
    Life106,
    Xlife,
    XlifeWithBlocks,
    XlifeWithIncludes,
    Image,
    MCell,
    Zip,
    Apgcode,
    /// An apgcode that names a kind of growth or a long-lived soup.
    ApgcodeWithoutCells,
    Board,
    RuleTable,
    Markup,
}

impl Kind {
    /// The fault of finding this format where only the `expected` ones are read.
    pub(crate) fn instead_of(self, expected: &'static str) -> ParseErrorKind {
        let format = self.description();
        ParseErrorKind::WrongFormat { format, expected }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Rle | Self::RleWithoutHeader => "an RLE file",
            Self::Macrocell => "a macrocell file",
            Self::Life105 => "a Life 1.05 file",
            Self::Life106 => "a Life 1.06 file",
            Self::Xlife => "an Xlife or Life 1.05 file",
            Self::XlifeWithBlocks => "an Xlife file with named blocks (`#B`)",
            Self::XlifeWithIncludes => "an Xlife file with includes (`#I`)",
            Self::Image => "a Netpbm image other than plain PBM (`P1`)",
            Self::MCell => "an MCell file",
            Self::Zip => "a zip archive",
            Self::Apgcode => "an apgcode",
            Self::ApgcodeWithoutCells => "an apgcode that holds no cells",
            Self::Board => "a board or a plaintext (.cells) file",
            Self::RuleTable => "a rule table",
            Self::Markup => "an HTML or XML page",
        }
    }
}

const FIRST_LINE_SIGNS: [(&str, Kind); 6] = [
    ("[M2]", Kind::Macrocell),
    ("#Life 1.05", Kind::Life105),
    ("#Life 1.06", Kind::Life106),
    ("#MCell", Kind::MCell),
    ("PK\x03\x04", Kind::Zip),
    ("@RULE", Kind::RuleTable),
];

/// The file's format, and the line that shows it.
pub(crate) fn detect(file: Text<'_>) -> Result<(Kind, Text<'_>), ParseError> {
    let empty = || ParseError::new(ParseErrorKind::Empty, None);
    let first = file.filled_lines().next().ok_or_else(empty)?;
    let is_note = |line: &Text<'_>| line.peek() == Some('#');
    let notes = file.filled_lines().filter(is_note);
    let with_structure = |found: (Kind, _)| match found.0 {
        Kind::Life105 | Kind::Life106 => xlife_structure(notes.clone()).unwrap_or(found),
        _ => found,
    };
    if let Some(found) = signed(first) {
        return Ok(with_structure(found));
    }
    let mut headers = file.filled_lines().filter(|&line| is_rle_header(line));
    if let Some(header) = headers.next() {
        let opens_with_x = |&(mut line): &Text<'_>| line.eat_key("x");
        let plain = Some(header).filter(opens_with_x);
        let plain = plain.or_else(|| headers.find(opens_with_x));
        return Ok((Kind::Rle, plain.unwrap_or(header)));
    }

    if let Some(format) = apgcode_kind(first.as_str()) {
        return Ok((format, first));
    } else if matches!(first.as_str(), "P2" | "P3" | "P4" | "P5" | "P6") {
        return Ok((Kind::Image, first));
    }
    let untitled = file.filled_lines().skip_while(|&line| is_title(line));
    let opening = untitled.clone().next();
    let row = untitled.clone().find(|line| !is_note(line));
    if let Some(found) = opening.and_then(signed).or(row.and_then(signed)) {
        return Ok(with_structure(found));
    } else if let Some(found) = xlife_structure(notes.clone()) {
        return Ok(found);
    }

    if let Some(row) = row {
        let has_tag = |tags: &[&str]| {
            let mut notes = notes.clone();
            notes.any(|line| tags.contains(&line.skip(1).split_tag().0))
        };
        let is_last_a_point = || {
            untitled
                .filter(|line| !is_note(line))
                .last()
                .is_some_and(life::is_point)
        };
        let is_drawn = row.as_str().chars().all(|c| ".Oo*".contains(c));
        if (is_drawn || life::is_point(row)) && has_tag(&["P", "R", "r", "A"]) {
            return Ok((Kind::Xlife, row));
        } else if life::is_point(row) && has_tag(&["D", "N", "C", "O"]) && is_last_a_point() {
            return Ok((Kind::Life106, row));
        } else if opening.and_then(Text::peek) == Some('!') {
            return Ok((Kind::Board, row));
        }
    }

    let row = file.filled_lines().find(|line| !is_note(line));
    let not_rle = match row {
        Some(row) if row.peek() == Some('<') => return Ok((Kind::Markup, row)),
        Some(row) => match check_bare_rle(row.onwards()) {
            Ok(()) => return Ok((Kind::RleWithoutHeader, row)),
            Err(place) => Some(place),
        },
        None => None,
    };
    match (board::first_row(file), not_rle) {
        (Some(row), _) => Ok((Kind::Board, row)),
        (None, Some(place)) => Err(place.error(ParseErrorKind::NotAPattern)),
        (None, None) => Err(empty()),
    }
}

/// Whether the line is `key = value` pairs, among them `x`. Python's `x = [...` is not.
fn is_rle_header(mut line: Text<'_>) -> bool {
    let text = line.as_str();
    let key = line.eat_while(|c| c.is_ascii_alphabetic() || c == '_');
    let is_x = |before: &str| {
        let mut words = before.trim_end().rsplit([',', ' ', '\t']);
        words
            .next()
            .is_some_and(|key| key.eq_ignore_ascii_case("x"))
    };
    !key.is_empty()
        && line.eat("=")
        && line
            .as_str()
            .split(',')
            .next()
            .is_some_and(|value| !value.contains('['))
        && text.rsplit('=').skip(1).any(is_x)
}

/// The line at which an Xlife file includes a pattern or names a block, if it does.
fn xlife_structure<'a>(notes: impl Iterator<Item = Text<'a>>) -> Option<(Kind, Text<'a>)> {
    let mut block = None;
    for line in notes {
        let (tag, rest) = line.skip(1).split_tag();
        let mut words = rest.as_str().split_whitespace();
        match tag {
            "I" if words.next().is_some() && words.all(|word| word.parse::<i64>().is_ok()) => {
                return Some((Kind::XlifeWithIncludes, line));
            }
            "B" if block.is_none() => block = Some((Kind::XlifeWithBlocks, line)),
            "E" if block.is_some() => return block,
            _ => {}
        }
    }
    None
}

/// The format that `line` declares, if any.
fn signed(line: Text<'_>) -> Option<(Kind, Text<'_>)> {
    let mut signs = FIRST_LINE_SIGNS.into_iter();
    signs.find_map(|(sign, format)| { line }.eat(sign).then_some((format, line)))
}

/// Whether a line above a pattern is words, which no slip could have made of cells.
pub(crate) fn is_title(line: Text<'_>) -> bool {
    let text = line.as_str();
    let mut letters = text
        .chars()
        .filter(|&c| c.is_alphabetic() && !"boxBOX".contains(c));
    !text.starts_with(['#', '!', '.', '*', '<', '[', '@'])
        && !text.contains('$')
        && letters.nth(1).is_some()
}

fn apgcode_kind(line: &str) -> Option<Kind> {
    let prefix = line.split_once('_').map_or(line, |(prefix, _)| prefix);
    let letters = prefix.trim_end_matches(|c: char| c.is_ascii_digit());
    match (letters, letters != prefix, prefix != line) {
        ("xs" | "xp" | "xq", true, true) => Some(Kind::Apgcode),
        ("yl" | "ov" | "zz" | "methuselah" | "messless" | "megasized", _, true)
        | ("PATHOLOGICAL", ..) => Some(Kind::ApgcodeWithoutCells),
        _ => None,
    }
}

/// Without a header only the plainest RLE counts as RLE, or words like "you" and boards would be
/// misread. Anything else fails with the place that shows it.
fn check_bare_rle(body: Text<'_>) -> Result<(), Text<'_>> {
    let (mut has_cells, mut has_digits, mut has_runs) = (false, false, false);
    let (mut has_dots, mut has_rows, mut is_closed, mut lines) = (false, false, false, 0);
    for mut line in body.filled_lines().filter(|line| line.peek() != Some('#')) {
        let is_item = |c: char| c.is_ascii_digit() || "boBO.$".contains(c) || c.is_whitespace();
        let items = line.eat_while(is_item).as_str().as_bytes();
        let is_run = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
        has_cells |= items.iter().any(u8::is_ascii_alphabetic);
        has_digits |= items.iter().any(u8::is_ascii_digit);
        has_runs |= items.windows(2).any(is_run);
        has_dots |= items.contains(&b'.');
        has_rows |= items.contains(&b'$');
        is_closed = line.peek() == Some('!');
        lines += 1;
        if is_closed {
            break;
        } else if !line.is_empty() {
            return Err(line);
        }
    }
    let is_rle = match (has_cells, has_dots) {
        (false, _) => !has_digits && !has_dots && (has_rows || is_closed),
        (true, true) => has_rows || (is_closed && lines == 1),
        (true, false) => has_rows || is_closed || has_runs,
    };
    is_rle.then_some(()).ok_or(body)
}
