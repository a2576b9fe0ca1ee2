//! The bottom of HashLife: four leaves of 16 x 16 cells, stepped to the leaf at their centre.
//!
//! The 32 x 32 square is held in registers as four *stripes* of four words. Word `j` of stripe `k`
//! has row `4j + k` in its low half and row `16 + 4j + k` in its high half. So a stripe's vertical
//! neighbours are the other stripes, and only the first and the last need lanes to move. Whatever
//! leaks in at the edges advances one cell a generation, and never reaches the centre.

use lifelike_rule::Rule;

use crate::Level;
use crate::circuit::{Circuit, Job, Program};
use crate::isa::{Isa, Vector};

/// 16 x 16 cells: row `y` is the 16 bits from bit `16 * (y % 4)` of word `y / 4`.
pub type LeafWords = [u64; WORDS];

const WORDS: usize = 4;
const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
const LOW_HALF: u64 = 0xffff_ffff;

/// A rule compiled for stepping leaves.
#[derive(Clone, Debug)]
pub struct LeafKernel {
    level: Level,
    program: Program,
}

impl LeafKernel {
    /// Compiles `rule` for `level`, or for a narrower one if its vectors are wider than a leaf.
    pub fn new(rule: &Rule, level: Level) -> Self {
        Self {
            level: level.at_most(WORDS),
            program: Program::new(rule),
        }
    }

    /// The centre of the square `[nw, ne, sw, se]`, after at most 8 generations.
    ///
    /// The leaves hold the cells that differ from a background, which is `backgrounds[0]` before
    /// and `backgrounds[1]` after.
    ///
    /// # Panics
    ///
    /// If `generations` is more than 8.
    pub fn step(
        &self,
        square: &[LeafWords; 4],
        generations: u32,
        backgrounds: [bool; 2],
    ) -> LeafWords {
        assert!(generations <= 8);
        let job = StepLeaves {
            square,
            generations,
            backgrounds,
        };
        self.level.run(&self.program, job)
    }
}

struct StepLeaves<'a> {
    square: &'a [LeafWords; 4],
    generations: u32,
    backgrounds: [bool; 2],
}

impl Job for StepLeaves<'_> {
    type Output = LeafWords;

    #[inline(always)]
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) -> LeafWords {
        // A stripe takes this many vectors; `stripes[part][k]` is one of stripe `k`.
        let parts = WORDS.div_ceil(I::LANES);
        let before = isa.splat(u64::from(self.backgrounds[0]).wrapping_neg());
        let after = u64::from(self.backgrounds[1]).wrapping_neg();
        let (even, low) = (isa.splat(EVEN_ROWS), isa.splat(LOW_HALF));

        let mut stripes = [[before; 4]; WORDS];
        for (part, stripes) in stripes[..parts].iter_mut().enumerate() {
            let at = part * I::LANES;
            let nw = isa.load(&self.square[0][at..]) ^ before;
            let ne = isa.load(&self.square[1][at..]) ^ before;
            let sw = isa.load(&self.square[2][at..]) ^ before;
            let se = isa.load(&self.square[3][at..]) ^ before;
            let (north, south) = (interleave(nw, ne, even, 16), interleave(sw, se, even, 16));
            [stripes[0], stripes[2]] = interleave(north[0], south[0], low, 32);
            [stripes[1], stripes[3]] = interleave(north[1], south[1], low, 32);
        }

        for _ in 0..self.generations {
            let old = stripes;
            for part in 0..parts {
                let previous = match part {
                    0 => old[parts - 1][3] << 32,
                    _ => old[part - 1][3],
                };
                let next = if part + 1 == parts {
                    old[0][0] >> 32
                } else {
                    old[part + 1][0]
                };
                let [a, b, c, d] = old[part];
                let above = read(circuit, isa.previous_lanes(previous, d));
                let below = read(circuit, isa.next_lanes(a, next));
                let (a, b) = (read(circuit, a), read(circuit, b));
                let (c, d) = (read(circuit, c), read(circuit, d));
                let upper = circuit.pair([above, a, b, c]);
                let lower = circuit.pair([b, c, d, below]);
                stripes[part] = [upper[0], upper[1], lower[0], lower[1]];
            }
        }

        let (mut north, mut south) = ([0; WORDS], [0; WORDS]);
        for (part, &[a, b, c, d]) in stripes[..parts].iter().enumerate() {
            let upper = interleave(a >> 8, b >> 8, even, 16)[0];
            let lower = interleave(c >> 8, d >> 8, even, 16)[0];
            let halves = interleave(upper, lower, low, 32);
            isa.store(halves[0], &mut north[part * I::LANES..]);
            isa.store(halves[1], &mut south[part * I::LANES..]);
        }
        [north[2], north[3], south[0], south[1]].map(|word| word ^ after)
    }
}

/// The even fields of `a` and `b` in turn, and their odd fields in turn.
#[inline(always)]
fn interleave<V: Vector>(a: V, b: V, even: V, field_bits: u32) -> [V; 2] {
    [
        (a & even) | (b & even) << field_bits,
        (a >> field_bits & even) | (b & !even),
    ]
}

#[inline(always)]
fn read<I: Isa, C: Circuit<I>>(circuit: &C, cells: I::V) -> C::Row {
    circuit.row(cells << 1, cells, cells >> 1)
}

#[cfg(test)]
mod tests {
    use lifelike_oracle::{Cells, advance, proptest_config, strategies};
    use lifelike_rule::Topology;
    use proptest::prelude::*;

    use super::*;

    fn get(leaf: &LeafWords, x: i64, y: i64) -> bool {
        leaf[y as usize / 4] >> (y % 4 * 16 + x) & 1 == 1
    }

    proptest! {
        #![proptest_config(proptest_config(48))]

        #[test]
        fn every_level_agrees_with_the_oracle(
            rule in strategies::rule(),
            square: [LeafWords; 4],
            generations in 0..=8u32,
            backgrounds: [bool; 2],
        ) {
            let start: Cells = (0..1024)
                .map(|cell| (cell % 32, cell / 32))
                .filter(|&(x, y)| {
                    get(&square[(y / 16 * 2 + x / 16) as usize], x % 16, y % 16) != backgrounds[0]
                })
                .collect();
            let end = advance(&rule, Topology::boxed(32, 32).unwrap(), &start, generations.into());
            for level in Level::available() {
                let centre = LeafKernel::new(&rule, level).step(&square, generations, backgrounds);
                for (x, y) in (0..256).map(|cell| (cell % 16, cell / 16)) {
                    let alive = get(&centre, x, y) != backgrounds[1];
                    prop_assert_eq!(alive, end.contains(&(x + 8, y + 8)), "{:?}", level);
                }
            }
        }
    }
}
