//! Life 1.05, which draws blocks of rows, and Life 1.06, which lists coordinates.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use lifelike_cells::push_warning;
use lifelike_cells::words::{self, Word};
use lifelike_cells::{Point, Snapshot};
use lifelike_rule::{Rule, RuleSpec};

use super::drawing::Drawing;
use super::remarks::{self, Remarks};
use super::{MOST_BYTES, cells_to_write, too_large};
use crate::detect::{self, Kind};
use crate::error::{ParseError, WriteError};
use crate::fields;
use crate::limits::Limits;
use crate::notes::{self, Marks};
use crate::placement::{self, Pair};
use crate::text::Text;

const MARKS: Marks = Marks {
    name: "#D Name:",
    author: "#D Author:",
    comment: "#D",
};

/// A block goes on over this many empty rows, which are shorter than a new `#P` line.
const MOST_EMPTY_ROWS: u64 = 4;

/// Reads a file of the `version` [`Kind::Life105`] or [`Kind::Life106`].
pub(crate) fn read(file: Text<'_>, version: Kind, limits: Limits) -> Result<Snapshot, ParseError> {
    let mut header = Header::default();
    let is_note = |line: Text<'_>| line.peek() == Some('#');
    for line in file.filled_lines().filter(|&line| is_note(line)) {
        header.read(line.skip(1), version, limits)?;
    }
    let titles = file
        .filled_lines()
        .take_while(|&line| detect::is_title(line));
    let title_count = titles.map(|title| header.remarks.read_title(title)).count();

    let topology = header.spec.as_ref().map(RuleSpec::topology);
    let origin = topology.map_or([0, 0], placement::file_origin);
    let (mut drawing, mut pen) = (Drawing::new(limits.live_cells), origin);
    let mut has_cells = false;
    for line in file.filled_lines().skip(title_count) {
        match (is_note(line), version) {
            (true, Kind::Life105) => match line.skip(1).split_tag() {
                ("P", place) if place.is_empty() => pen = origin,
                ("P", place) => pen = read_point(place, origin)?,
                _ => {}
            },
            (true, _) => {}
            (false, Kind::Life105) => {
                drawing.row(pen, line)?;
                pen[1] += 1;
            }
            (false, _) => drawing.cell(read_point(line, origin)?, line)?,
        }
        has_cells |= !is_note(line);
    }

    let mut pattern = drawing.finish();
    let overhang = topology.and_then(|topology| placement::overhang(&pattern, topology));
    let dropped = overhang.map(|grid| {
        let population = pattern.population();
        pattern = pattern.window(grid);
        population - pattern.population()
    });
    let mut snapshot = header.remarks.into_snapshot(pattern, header.spec);
    let mut warn = |message: &str| push_warning(&mut snapshot, None, message);
    if header.has_rival_rules {
        warn("the file gives different rules, and the last one was taken");
    }
    if !has_cells && version == Kind::Life105 {
        warn("there are no rows of cells, so the file may have been cut off");
    }
    if let Some(dropped) = dropped {
        warn(&format!("{}: {dropped}", fields::CELLS_DROPPED));
    }
    Ok(snapshot)
}

/// Reads a whole line of `x y`, counted from `origin`.
pub(crate) fn read_point(mut line: Text<'_>, origin: Pair) -> Result<Pair, ParseError> {
    let x = line.eat_coordinate()?;
    if !line.peek().is_some_and(char::is_whitespace) {
        return Err(line.expected("a space and a second coordinate"));
    }
    let y = line.eat_coordinate()?;
    if !line.is_empty() {
        return Err(line.trim().expected("the end of the line"));
    }
    Ok([origin[0] + i128::from(x), origin[1] + i128::from(y)])
}

/// What the `#` lines say, the places of blocks aside.
#[derive(Default)]
struct Header<'a> {
    remarks: Remarks<'a>,
    spec: Option<RuleSpec>,
    has_rival_rules: bool,
}

impl<'a> Header<'a> {
    /// Takes in what follows a `#`.
    fn read(&mut self, line: Text<'a>, version: Kind, limits: Limits) -> Result<(), ParseError> {
        if self.remarks.read_extension(line, limits)? {
            return Ok(());
        }
        let (tag, rest) = line.split_tag();
        match tag {
            "N" if rest.is_empty() => self.set_spec(Rule::life().into()),
            "R" | "r" => self.set_spec(fields::spec(Some(rest.trim()))?.0),
            "P" if version == Kind::Life105 => {}
            "D" | "C" | "c" | "N" | "O" => self.remarks.read(rest),
            _ if tag.eq_ignore_ascii_case("Life") && { rest }.eat("1.0") => {}
            // A rule without its space must not pass for a comment, and the file for Life.
            _ if tag.starts_with('R') && line.skip(1).as_str().parse::<RuleSpec>().is_ok() => {
                self.set_spec(fields::spec(Some(line.skip(1)))?.0);
            }
            _ => self.remarks.read(line),
        }
        Ok(())
    }

    fn set_spec(&mut self, spec: RuleSpec) {
        self.has_rival_rules |= self.spec.as_ref().is_some_and(|earlier| *earlier != spec);
        self.spec = Some(spec);
    }
}

pub(crate) fn write_105(snapshot: &Snapshot) -> Result<String, WriteError> {
    const FORMAT: &str = "Life 1.05";
    let rule = rule_line(snapshot.rule());
    let pattern = cells_to_write(snapshot, FORMAT, rule.is_some())?;
    let mut text = opening(FORMAT, snapshot) + &rule.unwrap_or_default();

    // Blocks are at most 64 cells wide, which keeps lines within the format's 80 columns.
    let left = pattern.bounding_box().map_or(0, |bounds| bounds.left());
    let mut rows: Vec<Word> = Vec::new();
    for cell in pattern.cells() {
        let offset = cell.x.abs_diff(left) % 64;
        let (x, y, bits) = (cell.x - offset as i64, cell.y, 1 << offset);
        match rows.last_mut() {
            Some(last) if (last.x, last.y) == (x, y) => last.bits |= bits,
            _ => rows.push(Word { x, y, bits }),
        }
    }
    rows.sort_unstable_by_key(|row| (row.x, row.y));
    for block in rows.chunk_by(|a, b| a.x == b.x && b.y.abs_diff(a.y) <= MOST_EMPTY_ROWS + 1) {
        push_block(&mut text, block);
        if text.len() as u64 > MOST_BYTES {
            return Err(too_large(FORMAT));
        }
    }
    if rows.is_empty() {
        text += "#P 0 0\n.\n";
    }
    Ok(text)
}

fn push_block(text: &mut String, rows: &[Word]) {
    let Some(bounds) = words::bounding_box(rows.iter().copied()) else {
        return;
    };
    *text += &format!("#P {} {}\n", bounds.left(), bounds.top());
    let mut rows = rows.iter().peekable();
    for y in bounds.top()..=bounds.bottom() {
        let row = rows.next_if(|row| row.y == y);
        let bits = row.map_or(0, |row| row.bits >> (bounds.left() - row.x));
        let columns = 0..=bits.checked_ilog2().unwrap_or(0);
        text.extend(columns.map(|x| if bits >> x & 1 == 1 { '*' } else { '.' }));
        text.push('\n');
    }
}

/// The format's line for `rule`, if that is life-like: digits alone, survival first.
fn rule_line(rule: &Rule) -> Option<String> {
    if *rule == Rule::life() {
        return Some("#N\n".into());
    }
    let canonical = rule.to_string();
    let (birth, survival) = canonical.strip_prefix('B')?.split_once("/S")?;
    let mut counts = birth.chars().chain(survival.chars());
    let is_life_like = counts.all(|c| c.is_ascii_digit());
    is_life_like.then(|| format!("#R {survival}/{birth}\n"))
}

pub(crate) fn write_106(snapshot: &Snapshot) -> Result<String, WriteError> {
    const FORMAT: &str = "Life 1.06";
    let pattern = cells_to_write(snapshot, FORMAT, *snapshot.rule() == Rule::life())?;
    let longest_line = pattern.bounding_box().map_or(0, |bounds| {
        let axes = [
            [bounds.left(), bounds.right()],
            [bounds.top(), bounds.bottom()],
        ];
        let lengths = axes.map(|edges| edges.map(|edge| edge.to_string().len() as u64));
        lengths
            .iter()
            .map(|&[first, last]| first.max(last) + 1)
            .sum()
    });
    if pattern.population() * longest_line > MOST_BYTES {
        return Err(too_large(FORMAT));
    }
    let mut text = opening(FORMAT, snapshot);
    text.extend(
        pattern
            .cells()
            .map(|cell| format!("{} {}\n", cell.x, cell.y)),
    );
    Ok(text)
}

fn opening(format: &str, snapshot: &Snapshot) -> String {
    let mut text = format!("#{format}\n");
    notes::push_marked(&mut text, snapshot, MARKS);
    remarks::push_extension(&mut text, '#', snapshot, Point::new(0, 0));
    text
}
