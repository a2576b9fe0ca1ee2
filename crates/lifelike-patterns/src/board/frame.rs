//! What surrounds a board: comments, titles above it, and the report of `run --show` below it.

use super::coordinates::Columns;
use super::token::{self, Value};
use super::{border, list};
use crate::error::ParseError;
use crate::limits::Limits;
use crate::simple::Remarks;
use crate::text::Text;
use crate::{background, detect, fields};

/// How many empty rows of a spreadsheet may stand between its title and its header.
const MOST_EMPTY_ROWS: usize = 8;

pub(super) struct Frame<'a> {
    pub(super) remarks: Remarks<'a>,
    pub(super) alphabet: Alphabet,
    /// The last line of words above the body, which may name its columns.
    pub(super) heading: Option<Text<'a>>,
    /// The last title or comment above the body.
    pub(super) caption: Option<Text<'a>>,
    pub(super) has_title: bool,
    pub(super) is_pbm: bool,
    pub(super) body: Text<'a>,
    pub(super) rule: Option<Text<'a>>,
    pub(super) population: Option<Text<'a>>,
}

impl<'a> Frame<'a> {
    pub(super) fn of(file: Text<'a>, limits: Limits) -> Result<Self, ParseError> {
        let report = report(file);
        let above = report.map_or(file, |report| file.up_to(report));
        let alphabet = Alphabet::of(above);
        let mut frame = Self {
            remarks: Remarks::default(),
            alphabet,
            heading: None,
            caption: None,
            has_title: false,
            is_pbm: false,
            body: above,
            rule: None,
            population: None,
        };
        for line in above
            .filled_lines()
            .filter(|&line| alphabet.is_comment(line))
        {
            if line.as_str().starts_with(['!', '#'])
                && !frame.remarks.read_extension(line.skip(1), limits)?
            {
                frame.remarks.read(line.skip(1));
            }
        }
        let mut banner = None;
        for line in above.filled_lines() {
            let is_comment = alphabet.is_comment(line);
            frame.is_pbm = is_pbm_sign(line);
            if frame.is_pbm {
                frame.body = above.after(line.take(2));
                break;
            } else if is_comment {
                // numpy's `savetxt` writes the names of the columns as a comment.
                let names = Some(line.skip(1))
                    .filter(|&names| line.peek() == Some('#') && Columns::named(names).is_some());
                (frame.heading, frame.caption) = (names.or(frame.heading), Some(line));
                continue;
            } else if is_spacer(line) || alphabet.is_banner(line, &mut banner) {
                frame.body = above.after(line);
                frame.body.eat_line();
                continue;
            } else if !is_heading(line) {
                break;
            } else if Columns::named(line).is_none() && !line.as_str().starts_with([',', ';', '"'])
            {
                frame.remarks.read_title(line);
                (frame.has_title, frame.caption) = (true, Some(line));
            }
            (frame.heading, frame.body) = (Some(line), above.after(line));
            frame.body.eat_line();
        }
        for line in report
            .into_iter()
            .flat_map(|at| at.onwards().filled_lines())
        {
            frame.read_report(line, limits)?;
        }
        Ok(frame)
    }

    fn read_report(&mut self, line: Text<'a>, limits: Limits) -> Result<(), ParseError> {
        let (key, value) = line.split_tag();
        let mut value = value.trim();
        let extension = &mut self.remarks.extension;
        match key {
            "rule" if self.rule.is_some() => {
                return Err(super::fault(line, "a second report follows; keep one"));
            }
            "rule" => self.rule = Some(value),
            "population" => self.population = Some(value),
            "generation" => extension.generation = fields::eat_generation(&mut value, limits)?,
            "background" => extension.background = Some(background::eat_marker(&mut value)?),
            "width" | "height" => {}
            _ => self.remarks.read(line),
        }
        if matches!(key, "generation" | "background") && !value.is_empty() {
            return Err(value.expected("the end of the line"));
        }
        Ok(())
    }
}

/// The first line of the report that `run` prints.
fn report(file: Text<'_>) -> Option<Text<'_>> {
    let opens = |line: Text<'_>, key| line.as_str().starts_with(key);
    let mut rules = file.filled_lines().filter(|&line| opens(line, "rule "));
    rules.find(|rule| {
        let mut below = rule.following().filled_lines();
        let mut next_opens = |key| below.next().is_some_and(|line| opens(line, key));
        next_opens("generation ") && next_opens("population ")
    })
}

/// The line that shows that the file holds a board, if it does. Prose has none.
pub(crate) fn first_row(file: Text<'_>) -> Option<Text<'_>> {
    if let Some(report) = report(file) {
        return Some(report);
    }
    let alphabet = Alphabet::of(file);
    let mut rows = (file
        .filled_lines()
        .filter(|&line| !alphabet.is_comment(line)))
    .skip_while(|&line| (is_heading(line) || is_spacer(line)) && !is_pbm_sign(line));
    let (first, second) = (rows.next()?, rows.next());
    let text = first.as_str();
    let is_object = text.starts_with('{') && first.skip(1).onwards().trim().peek() == Some('"');
    // By itself, a word such as "boo", a number or a rule of dashes is no picture.
    let is_enough = second.is_some_and(is_row)
        || text.contains(['.', '*', 'O', ',', ';', ' ', '\t'])
        || (text.len() > 1 && text.chars().all(|c| matches!(c, '0' | '1')))
        || (text.chars().nth(1).is_some() && text.contains(|c| "#X@█■".contains(c)));
    let is_list = list::start(first).is_some() && !is_object;
    (is_list || is_pbm_sign(first) || (is_row(first) && is_enough)).then_some(first)
}

fn is_pbm_sign(line: Text<'_>) -> bool {
    line.as_str().split_whitespace().next() == Some("P1")
}

fn is_row(line: Text<'_>) -> bool {
    let mut cells = token::words(line.as_str()).map(|word| Value::of_word(word) != Value::Unknown);
    // A row with a slip in it is still a row, and gets an error in its place.
    let lead = |lead: i64, is_cell| lead + if is_cell { 1 } else { -1 };
    token::is_drawn(line.as_str())
        || border::is_boxed(line.as_str())
        || has_number_fields(line.as_str())
        || (cells.next() == Some(true) && cells.fold(1, lead) > 0)
}

/// Whether half of a spreadsheet's row or more is numbers. Prose has spaces after its commas.
fn has_number_fields(line: &str) -> bool {
    let fields = line
        .split([',', ';', '\t'])
        .filter(|field| !field.is_empty());
    let is_number = |field: &&str| matches!(Value::of_word(field), Value::Number(_));
    !line.contains(", ") && 2 * fields.clone().filter(is_number).count() >= fields.count()
}

/// Whether a line above the rows is a title or the names of the columns.
fn is_heading(line: Text<'_>) -> bool {
    let is_title = detect::is_title(line) && !is_row(line);
    (is_title || Columns::named(line).is_some()) && list::start(line).is_none()
}

/// Whether a line only sets a title off: it is ruled, or a spreadsheet's empty row above a header.
fn is_spacer(line: Text<'_>) -> bool {
    let is_empty = |line: &Text<'_>| line.as_str().bytes().all(|c| matches!(c, b',' | b';'));
    let is_header = |line: Text<'_>| {
        is_heading(line) || token::words(line.as_str()).take(3).eq(["0", "1", "2"])
    };
    let mut below = line.following().filled_lines().take(MOST_EMPTY_ROWS);
    border::is_underline(line)
        || (is_empty(&line) && below.find(|line| !is_empty(line)).is_some_and(is_header))
}

/// Whether a line that opens with `#` is a spreadsheet's row with an error such as `#N/A` in front.
fn opens_with_an_error(line: &str) -> bool {
    let mut fields = line.split([',', ';', '\t']);
    let is_error = |field: &str| {
        matches!(field.as_bytes(), [_, b'A'..=b'Z', _, ..])
            && !field.contains(|c: char| c.is_lowercase() || c == ' ')
    };
    line.contains([',', ';', '\t'])
        && fields.next().is_some_and(is_error)
        && fields.all(|field| field.starts_with('#') || Value::of_word(field) != Value::Unknown)
}

/// Whether a line that opens with `#` is a row with one wrong letter, and no tag such as `#C`.
fn has_a_slip(line: &str) -> bool {
    let is_tag = matches!(line.as_bytes(), [_, b'A'..=b'Z', b' ', ..]);
    let letters = line.chars().filter(|c| c.is_alphanumeric());
    !is_tag && letters.count() == 1 && line[1..].contains(['#', '.'])
}

/// Whether the line is dblife's command to go to the pattern's corner, such as `2k3h@!`.
fn is_cursor_move(line: Text<'_>) -> bool {
    let moves = line.as_str().strip_suffix("@!");
    moves.is_some_and(|moves| moves.chars().all(|c| "0123456789hjkl".contains(c)))
}

/// What the cells are written in. A `!` always opens a comment, but a `#` may be a cell.
#[derive(Clone, Copy)]
pub(super) enum Alphabet {
    /// The cells are numbers, so every `#` opens a comment.
    Numbers,
    /// The live cells are plaintext's.
    Letters,
    /// The live cells may be `#`.
    Hashes,
}

impl Alphabet {
    fn of(file: Text<'_>) -> Self {
        let lines = file.filled_lines().map(Text::as_str);
        let mut last = "";
        for line in lines.filter(|line| !line.starts_with('!')) {
            if !token::is_drawn(line) && line.starts_with('#') {
                continue;
            } else if !line.contains('#') && line.contains(['O', 'o', '*']) && token::is_drawn(line)
            {
                return Self::Letters;
            }
            last = line;
        }
        match !last.contains('#') && last.contains(|c| matches!(c, '1'..='9')) {
            true => Self::Numbers,
            false => Self::Hashes,
        }
    }

    /// Whether a line above the rows is a run of `#` that sets a comment off. Where `#` may be a
    /// cell, that takes two equal runs around the comment, and `opening` keeps the first.
    fn is_banner<'a>(self, line: Text<'a>, opening: &mut Option<&'a str>) -> bool {
        let text = line.as_str();
        if text.bytes().any(|c| c != b'#') {
            return false;
        } else if matches!(self, Self::Letters) || opening.take() == Some(text) {
            return true;
        }
        let is_comment = |line: &Text<'_>| self.is_comment(*line);
        let mut below = line.following().filled_lines();
        let opens = below.next().is_some_and(|next| is_comment(&next))
            && below.find(|line| !is_comment(line)).map(Text::as_str) == Some(text);
        *opening = opens.then_some(text);
        opens
    }

    /// Whether this trimmed line is a comment.
    pub(super) fn is_comment(self, line: Text<'_>) -> bool {
        let text = line.as_str();
        let is_packed = || text.chars().all(|c| "#.Oo*0".contains(c));
        match (line.peek(), self) {
            (Some('#'), _) if opens_with_an_error(text) => false,
            (Some('#'), Self::Hashes) if has_a_slip(text) => false,
            (Some('!'), _) | (Some('#'), Self::Numbers) => true,
            (Some('#'), Self::Letters) => !is_packed(),
            (Some('#'), Self::Hashes) => {
                !token::is_drawn(text)
                    || (!is_packed() && text.contains(|c: char| c.is_alphanumeric() && c != '0'))
            }
            _ => is_cursor_move(line) || border::is_edge(line),
        }
    }
}
