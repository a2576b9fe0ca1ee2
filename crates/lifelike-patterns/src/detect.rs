//! Tells a file's format from its content, so that no reader misreads another's file.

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
    MCell,
    Zip,
    Apgcode,
    /// An apgcode that names a kind of growth or a long-lived soup.
    ApgcodeWithoutCells,
    Plaintext,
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
            Self::MCell => "an MCell file",
            Self::Zip => "a zip archive",
            Self::Apgcode => "an apgcode",
            Self::ApgcodeWithoutCells => "an apgcode that holds no cells",
            Self::Plaintext => "a plaintext (.cells) file",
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
    if let Some(found) = signed(first) {
        return Ok(found);
    }
    if let Some(header) = file.filled_lines().find(|&(mut line)| line.eat_key("x")) {
        return Ok((Kind::Rle, header));
    }

    if let Some(format) = apgcode_kind(first.as_str()) {
        return Ok((format, first));
    }
    let untitled = file.filled_lines().skip_while(|&line| is_title(line));
    let is_note = |line: &Text<'_>| line.peek() == Some('#');
    let opening = untitled.clone().next();
    if let Some(found) = opening.and_then(signed) {
        return Ok(found);
    }

    let rows = untitled.clone().filter(|line| !is_note(line));
    if let Some(row) = rows.clone().next() {
        // Rows of `o` alone could be RLE, or a word.
        let is_drawn = is_drawn_row(row) && row.as_str().contains(['.', '*'])
            || rows.clone().all(is_drawn_row)
                && rows
                    .clone()
                    .any(|row| row.as_str().contains(['.', '*', 'O']));
        let mut tags = untitled
            .filter(is_note)
            .map(|line| line.skip(1).split_tag().0);
        if is_drawn && tags.any(|tag| matches!(tag, "P" | "R" | "r")) {
            return Ok((Kind::Life105, row));
        } else if is_drawn || opening.and_then(Text::peek) == Some('!') {
            return Ok((Kind::Plaintext, row));
        } else if life::read_point(row, [0, 0]).is_ok() {
            return Ok((Kind::Life106, row));
        }
    }

    let row = file
        .filled_lines()
        .find(|line| !is_note(line))
        .ok_or_else(empty)?;
    if row.peek() == Some('<') {
        return Ok((Kind::Markup, row));
    }
    check_bare_rle(row.onwards())?;
    Ok((Kind::RleWithoutHeader, row))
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

fn is_drawn_row(line: Text<'_>) -> bool {
    line.as_str()
        .chars()
        .all(|c| matches!(c, '.' | 'O' | 'o' | '*'))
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

/// Without a header only the plainest RLE counts as RLE, or words like "you" would be cells.
fn check_bare_rle(body: Text<'_>) -> Result<(), ParseError> {
    let mut more_than_letters = false;
    for mut line in body.filled_lines().filter(|line| line.peek() != Some('#')) {
        let items = line.eat_while(|c| {
            matches!(c, '0'..='9' | 'b' | 'o' | 'B' | 'O' | '$') || c.is_whitespace()
        });
        more_than_letters |= items.as_str().contains(|c| matches!(c, '0'..='9' | '$'));
        match line.peek() {
            None => {}
            Some('!') => return Ok(()),
            Some(_) => return Err(line.error(ParseErrorKind::NotAPattern)),
        }
    }
    if !more_than_letters {
        return Err(body.error(ParseErrorKind::NotAPattern));
    }
    Ok(())
}
