//! Plumbing: extended Wechsler form, the part of an apgcode that holds the cells.
//!
//! The cells' bounding box is cut into strips of five rows, with `z` between them. A column of a
//! strip is one digit in base 32, the top row lowest; `0`, `w`, `x` and `y` with a digit in base 36
//! stand for 1, 2, 3 and 4 to 39 empty columns. Both directions take time by the cells and the
//! code, never by the box.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter;

use lifelike_cells::words::{self, Word};
use lifelike_cells::{Pattern, Point};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
const LONGEST_GAP: u64 = 39;

/// Writes codes, and keeps its buffers from one to the next.
#[derive(Clone, Debug, Default)]
pub struct Encoder {
    /// Offsets from the top-left corner of the bounding box.
    cells: Vec<[u64; 2]>,
    /// Each cell's strip, its column, and its bit in that column.
    places: Vec<(u64, u64, u8)>,
    code: String,
}

impl Encoder {
    /// The code of `cells` as they lie, or `None` if it has more than `most_bytes`.
    ///
    /// The cells may come in any order and be anywhere. No cells at all give `0`.
    pub fn encode(
        &mut self,
        cells: impl IntoIterator<Item = Point>,
        most_bytes: usize,
    ) -> Option<&str> {
        self.load(cells);
        self.write(|cell| cell, most_bytes)
    }

    /// Puts into `least` the code of any of the eight orientations of `cells` that beats it: the
    /// shorter code wins, and then the first in ASCII order. An empty `least` is no code yet, and
    /// stays so if every code has more than `most_bytes`.
    ///
    /// Called on each phase in turn, this leaves the canonical code.
    pub fn improve(
        &mut self,
        least: &mut String,
        cells: impl IntoIterator<Item = Point>,
        most_bytes: usize,
    ) {
        let [right, bottom] = self.load(cells);
        for orientation in 0..8 {
            let orient = |[x, y]: [u64; 2]| {
                let x = if orientation & 1 == 0 { x } else { right - x };
                let y = if orientation & 2 == 0 { y } else { bottom - y };
                if orientation & 4 == 0 { [x, y] } else { [y, x] }
            };
            let to_beat = if least.is_empty() {
                most_bytes
            } else {
                least.len()
            };
            if let Some(code) = self.write(orient, to_beat)
                && (least.is_empty() || (code.len(), code) < (least.len(), least.as_str()))
            {
                least.replace_range(.., code);
            }
        }
    }

    /// Takes in the cells, and returns the greatest offsets.
    fn load(&mut self, cells: impl IntoIterator<Item = Point>) -> [u64; 2] {
        let unsigned = |cell: Point| [cell.x, cell.y].map(|at| at.abs_diff(i64::MIN));
        self.cells.clear();
        self.cells.extend(cells.into_iter().map(unsigned));
        [0, 1].map(|axis| {
            let least = self.cells.iter().map(|cell| cell[axis]).min().unwrap_or(0);
            self.cells.iter_mut().for_each(|cell| cell[axis] -= least);
            self.cells.iter().map(|cell| cell[axis]).max().unwrap_or(0)
        })
    }

    fn write(&mut self, orient: impl Fn([u64; 2]) -> [u64; 2], most_bytes: usize) -> Option<&str> {
        let Self {
            cells,
            places,
            code,
        } = self;
        let oriented = cells.iter().map(|&cell| orient(cell));
        places.clear();
        places.extend(oriented.map(|[x, y]| (y / 5, x, 1 << (y % 5))));
        places.sort_unstable_by_key(|&(strip, x, _)| (strip, x));
        code.clear();
        let (mut last_strip, mut next_x) = (0, 0);
        for column in places.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (strip, x, _) = column[0];
            let (strips, gap) = match strip - last_strip {
                0 => (0, x - next_x),
                strips => (strips, x),
            };
            if code.len() as u64 + strips + gap / LONGEST_GAP * 2 >= most_bytes as u64 {
                return None;
            }
            code.extend(iter::repeat_n('z', strips as usize));
            push_gap(code, gap);
            let bits = column.iter().fold(0, |bits, place| bits | place.2);
            code.push(char::from(DIGITS[usize::from(bits)]));
            (last_strip, next_x) = (strip, x.saturating_add(1));
        }
        if code.is_empty() {
            code.push('0');
        }
        (code.len() <= most_bytes).then_some(code)
    }
}

fn push_gap(code: &mut String, gap: u64) {
    code.extend(iter::repeat_n("yz", (gap / LONGEST_GAP) as usize));
    match gap % LONGEST_GAP {
        0 => {}
        1 => code.push('0'),
        2 => code.push('w'),
        3 => code.push('x'),
        rest => code.extend(['y', char::from(DIGITS[rest as usize - 4])]),
    }
}

/// Why a code was not read, and at which byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoDigit(usize),
    TooManyCells(usize),
}

/// The cells of `code`, whose first strip starts at (0, 0).
pub(crate) fn decode(code: &str, most_cells: u64) -> Result<Pattern, Fault> {
    let digit = |at: usize| match code.as_bytes().get(at) {
        Some(&digit @ b'0'..=b'9') => Ok(digit - b'0'),
        Some(&letter @ b'a'..=b'z') => Ok(letter - b'a' + 10),
        _ => Err(Fault::NoDigit(at)),
    };
    // The last five words are the rows of the 64 columns in hand.
    let mut rows: Vec<Word> = Vec::new();
    let (mut x, mut top, mut at, mut cells) = (0_i64, 0, 0, 0);
    while at == 0 || at < code.len() {
        match digit(at)? {
            0 => x += 1,
            column @ ..32 => {
                cells += u64::from(column.count_ones());
                if cells > most_cells {
                    return Err(Fault::TooManyCells(at));
                }
                if rows
                    .last()
                    .is_none_or(|last| (last.x, last.y) != (x & !63, top + 4))
                {
                    rows.extend((top..top + 5).map(|y| Word {
                        x: x & !63,
                        y,
                        bits: 0,
                    }));
                }
                for row in rows.iter_mut().rev().take(5) {
                    row.bits |= u64::from(column >> (row.y - top) & 1) << (x & 63);
                }
                x += 1;
            }
            32 => x += 2,
            33 => x += 3,
            34 => {
                at += 1;
                x += 4 + i64::from(digit(at)?);
            }
            _ => (x, top) = (0, top + 5),
        }
        at += 1;
    }
    Ok(words::to_pattern(rows))
}
