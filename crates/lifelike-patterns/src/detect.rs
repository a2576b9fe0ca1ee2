//! Tells a file's format from its content, so that no reader misreads another's file.

use crate::error::{ParseError, ParseErrorKind};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Rle,
    RleWithoutHeader,
    Macrocell,
    Life105,
    Life106,
    MCell,
    Apgcode,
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
            Self::Apgcode => "an apgcode",
            Self::Plaintext => "a plaintext (.cells) file",
            Self::RuleTable => "a rule table",
            Self::Markup => "an HTML or XML page",
        }
    }
}

const FIRST_LINE_SIGNS: [(&str, Kind); 5] = [
    ("[M2]", Kind::Macrocell),
    ("#Life 1.05", Kind::Life105),
    ("#Life 1.06", Kind::Life106),
    ("#MCell", Kind::MCell),
    ("@RULE", Kind::RuleTable),
];

/// The file's format, and the line that shows it.
pub(crate) fn detect(file: Text<'_>) -> Result<(Kind, Text<'_>), ParseError> {
    let empty = || ParseError::new(ParseErrorKind::Empty, None);
    let first = file.filled_lines().next().ok_or_else(empty)?;
    let mut signs = FIRST_LINE_SIGNS.into_iter();
    if let Some((_, format)) = signs.find(|(sign, _)| { first }.eat(sign)) {
        return Ok((format, first));
    }
    if let Some(header) = file.filled_lines().find(|&(mut line)| line.eat_key("x")) {
        return Ok((Kind::Rle, header));
    }

    let mut rows = file.filled_lines().filter(|line| line.peek() != Some('#'));
    let drawn = rows.clone().all(is_drawn_row);
    let row = rows.next().ok_or_else(empty)?;
    let format = if drawn && file.filled_lines().any(|mut line| line.eat("#P")) {
        Kind::Life105
    } else if drawn || first.peek() == Some('!') {
        Kind::Plaintext
    } else if is_apgcode(row.as_str()) {
        Kind::Apgcode
    } else if row.peek() == Some('<') {
        Kind::Markup
    } else {
        check_bare_rle(row.onwards())?;
        Kind::RleWithoutHeader
    };
    Ok((format, row))
}

fn is_drawn_row(line: Text<'_>) -> bool {
    line.as_str().chars().all(|c| matches!(c, '.' | 'O' | '*'))
}

fn is_apgcode(line: &str) -> bool {
    line.split_once('_').is_some_and(|(prefix, cells)| {
        let kind = prefix.trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(kind, "xs" | "xp" | "xq") && cells.chars().all(|c| c.is_ascii_alphanumeric())
    })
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
