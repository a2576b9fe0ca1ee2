//! Life-like rules for a build without optimisation, such as a dependent crate's debug build.
//!
//! There every call and every moved value costs, and the generic circuits are hundreds of times
//! slower than in a release build. So this is one loop of plain operators on `u64`, with no call in
//! it.

use crate::circuit::Program;
use crate::circuit::totalistic::polynomial;
use crate::rows::StepRows;

/// Whether to use this module in place of the circuits.
pub(crate) const IS_NEEDED: bool = cfg!(unoptimized);

/// A life-like rule as the masks of `totalistic::Masked`, or `None` for Life itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Masks(Option<[u64; 18]>);

impl Masks {
    /// `None` unless the rule is life-like.
    pub(crate) fn new(program: &Program) -> Option<Self> {
        let tables = match program {
            Program::Life => return Some(Self(None)),
            Program::Totalistic(tables) => tables,
            Program::Table(_) => return None,
        };
        let [dead, alive] = tables.crowded.map(u8::from);
        let bits = u32::from_le_bytes([
            polynomial(tables.low),
            polynomial(tables.high),
            dead | alive << 1,
            0,
        ]);
        let (mut masks, mut at) = ([0; 18], 0);
        while at < 18 {
            masks[at] = if bits >> at & 1 == 1 { u64::MAX } else { 0 };
            at += 1;
        }
        Some(Self(Some(masks)))
    }

    /// As [`Kernel::step_rows`](crate::Kernel::step_rows).
    pub(crate) fn step_rows(&self, StepRows { shape, rows, out }: StepRows<'_>) {
        let (is_life, k) = (self.0.is_none(), self.0.unwrap_or([0; 18]));
        let (last, stride, last_bit, len) =
            (shape.words() - 1, shape.stride, shape.last_bit(), out.len());
        let (wraps, last_cells) = (u64::from(shape.wraps), shape.last_word_mask());
        let mut at = 0;
        while at <= last {
            let (is_first, is_last) = (at == 0, at == last);
            let (west_at, east_at) = (
                if is_first { last } else { at - 1 },
                if is_last { 0 } else { at + 1 },
            );
            let (west_shift, west_bit) = if is_first { (last_bit, wraps) } else { (63, 1) };
            let (east_shift, east_bit, cells) = if is_last {
                (last_bit, wraps, last_cells)
            } else {
                (63, 1, u64::MAX)
            };
            // The sums of the two rows above the one that is read, and the middle row's cells.
            let (mut a1, mut a2, mut b1, mut b2, mut cell) = (0, 0, 0, 0, 0);
            // `next` is where the row after that one starts in `inner`, and in `out` two rows back.
            let (mut row, mut start, mut next) = (rows.above, 0, 0);
            loop {
                let centre = row[start + at];
                let west = centre << 1 | row[start + west_at] >> west_shift & west_bit;
                let east = centre >> 1 | (row[start + east_at] & east_bit) << east_shift;
                let sides = west ^ east;
                let (c1, c2) = (sides ^ centre, west & east | sides & centre);
                if next > stride {
                    let (ones, carry) = (a1 ^ b1 ^ c1, a1 & b1 | c1 & (a1 ^ b1));
                    let (pairs, many) = (a2 ^ b2 ^ c2, a2 & b2 | c2 & (a2 ^ b2));
                    let (twos, fours) = (pairs ^ carry, many ^ pairs & carry);
                    out[next - 2 * stride + at] = cells
                        & if is_life {
                            !fours & twos & ones | fours & !(twos | ones) & cell
                        } else {
                            let low = k[0]
                                ^ twos & k[1]
                                ^ ones & (k[2] ^ twos & k[3])
                                ^ cell & (k[4] ^ twos & k[5] ^ ones & (k[6] ^ twos & k[7]));
                            let high = k[8]
                                ^ twos & k[9]
                                ^ ones & (k[10] ^ twos & k[11])
                                ^ cell & (k[12] ^ twos & k[13] ^ ones & (k[14] ^ twos & k[15]));
                            low ^ fours & high ^ many & !fours & (k[16] & !cell ^ k[17] & ones)
                        };
                }
                (a1, a2, b1, b2, cell) = (b1, b2, c1, c2, centre);
                if next < len {
                    (row, start) = (rows.inner, next);
                } else if next == len {
                    (row, start) = (rows.below, 0);
                } else {
                    break;
                }
                next += stride;
            }
            at += 1;
        }
    }
}
