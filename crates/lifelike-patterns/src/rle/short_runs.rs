//! The reader's fast loop, for the items that make up nearly all of a large file.
//!
//! In a soup the next byte is a digit or a letter at random, so a reader that branches on it
//! spends its time on mispredictions. Here each byte is reduced to a 4-bit class, and the classes
//! of two bytes and the one before them index a table of the cells that those two bytes draw. No
//! lookup depends on the last one's result, and the only branch is the one that ends the loop: at
//! the end of the open word, or at anything other than `b`, `o`, a line ending or a one-digit
//! count.

use super::canvas::OpenWord;

// Classes 1 to 9 are those digits. `0` is `OTHER`, since it can only be part of a longer count.
const OTHER: u8 = 0;
const DEAD: u8 = 10;
const LIVE: u8 = 11;
const LINE_ENDING: u8 = 12;

static CLASSES: [u8; 256] = {
    let mut classes = [OTHER; 256];
    let mut byte = 0;
    while byte < classes.len() {
        classes[byte] = match byte as u8 {
            digit @ b'1'..=b'9' => digit - b'0',
            b'b' | b'.' => DEAD,
            b'o' | b'A' => LIVE,
            b'\n' | b'\r' => LINE_ENDING,
            _ => OTHER,
        };
        byte += 1;
    }
    classes
};

/// The cells that a byte or two draw.
#[derive(Clone, Copy)]
struct Stroke {
    bits: u16,
    length: u8,
}

impl Stroke {
    const NOTHING: Self = Self { bits: 0, length: 0 };
    /// Too long for any word, so it ends the loop.
    const STOP: Self = Self {
        bits: 0,
        length: 64,
    };

    const fn of(previous: u8, class: u8) -> Self {
        let counted = matches!(previous, 1..=9);
        let length = if counted { previous } else { 1 };
        match class {
            DEAD => Self { bits: 0, length },
            LIVE => Self {
                bits: (1 << length) - 1,
                length,
            },
            1..=9 | LINE_ENDING if !counted => Self::NOTHING,
            _ => Self::STOP,
        }
    }

    const fn then(self, next: Self) -> Self {
        Self {
            bits: self.bits | next.bits.unbounded_shl(self.length as u32),
            length: self.length + next.length,
        }
    }
}

/// Indexed by three classes, the earliest in the highest bits.
static STROKES: [Stroke; 1 << 12] = {
    let mut strokes = [Stroke::STOP; 1 << 12];
    let mut index = 0;
    while index < strokes.len() {
        let (previous, first, second) = ((index >> 8) as u8, index as u8 >> 4, index as u8 & 15);
        strokes[index] = Stroke::of(previous, first).then(Stroke::of(first, second));
        index += 1;
    }
    strokes
};

/// Draws items while they stay inside the open word, and returns how many bytes that took.
/// `count` is the count read so far, before and after.
pub(super) fn draw(bytes: &[u8], open: &mut OpenWord, count: &mut Option<u64>) -> usize {
    let mut previous = match *count {
        None => usize::from(OTHER),
        Some(digit @ 1..=9) => digit as usize,
        Some(_) => return 0,
    };
    let OpenWord {
        mut bits,
        mut filled,
    } = *open;
    let mut taken = 0;
    for pair in bytes.as_chunks::<2>().0 {
        let [first, second] = pair.map(|byte| usize::from(CLASSES[usize::from(byte)]));
        let stroke = &STROKES[(previous << 8 | first << 4 | second) % STROKES.len()];
        let end = filled + u64::from(stroke.length);
        if end >= 64 {
            break;
        }
        bits |= u64::from(stroke.bits) << filled;
        (filled, previous) = (end, second);
        taken += 2;
    }
    *open = OpenWord { bits, filled };
    *count = matches!(previous, 1..=9).then_some(previous as u64);
    taken
}
