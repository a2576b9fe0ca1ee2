//! The bottom of HashLife: four leaves of 16 x 16 cells, stepped to the leaf at their centre.

use crate::circuit::{BlockJob, Circuit};
use crate::isa::{BlockIsa, Vector};
use crate::{Kernel, block};

/// 16 x 16 cells: row `y` is the 16 bits from bit `16 * (y % 4)` of word `y / 4`.
pub type LeafWords = [u64; 4];

const EVEN_ROWS: u64 = 0x0000_ffff_0000_ffff;
const LOW_HALF: u64 = 0xffff_ffff;

impl Kernel {
    /// The centre of the square `[nw, ne, sw, se]`, after at most 8 generations.
    ///
    /// The leaves hold the cells that differ from a background, which is `backgrounds[0]` before
    /// and `backgrounds[1]` after.
    ///
    /// # Panics
    ///
    /// If `generations` is more than 8.
    pub fn step_leaves(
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
        self.level.run_on_blocks(&self.program, job)
    }
}

struct StepLeaves<'a> {
    square: &'a [LeafWords; 4],
    generations: u32,
    backgrounds: [bool; 2],
}

impl BlockJob for StepLeaves<'_> {
    type Output = LeafWords;

    #[inline(always)]
    fn run<I: BlockIsa, C: Circuit<I>>(self, isa: I, circuit: &C) -> LeafWords {
        let (even, low) = (isa.splat(EVEN_ROWS), isa.splat(LOW_HALF));
        let [nw, ne, sw, se] = self.square;
        let north = interleave(isa.load(nw), isa.load(ne), even, 16);
        let south = interleave(isa.load(sw), isa.load(se), even, 16);
        let [a, c] = interleave(north[0], south[0], low, 32);
        let [b, d] = interleave(north[1], south[1], low, 32);
        // Each word now has a northern row and a southern one.
        const NORTH_FIRST: [usize; 8] = [0, 2, 4, 6, 1, 3, 5, 7];
        let cells = [
            isa.shuffle_rows(a, NORTH_FIRST),
            isa.shuffle_rows(b, NORTH_FIRST),
            isa.shuffle_rows(c, NORTH_FIRST),
            isa.shuffle_rows(d, NORTH_FIRST),
        ];

        let cells = block::invert_if::<I>(self.backgrounds[0], cells);
        let cells = block::advance(isa, circuit, cells, self.generations);
        let [a, b, c, d] = block::invert_if::<I>(self.backgrounds[1], cells);

        const MIDDLE_ROWS: [usize; 8] = [2, 2, 3, 3, 4, 4, 5, 5];
        let upper = isa.shuffle_rows(interleave(a >> 8, b >> 8, even, 16)[0], MIDDLE_ROWS);
        let lower = isa.shuffle_rows(interleave(c >> 8, d >> 8, even, 16)[0], MIDDLE_ROWS);
        let mut centre = [0; 4];
        isa.store(interleave(upper, lower, low, 32)[0], &mut centre);
        centre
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

#[cfg(test)]
mod tests {
    use lifelike_oracle::{Cells, advance, proptest_config, strategies};
    use lifelike_rule::Topology;
    use proptest::prelude::*;

    use super::*;
    use crate::Level;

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
                let centre = Kernel::with_level(&rule, level).step_leaves(&square, generations, backgrounds);
                for (x, y) in (0..256).map(|cell| (cell % 16, cell / 16)) {
                    let alive = get(&centre, x, y) != backgrounds[1];
                    prop_assert_eq!(alive, end.contains(&(x + 8, y + 8)), "{:?}", level);
                }
            }
        }
    }
}
