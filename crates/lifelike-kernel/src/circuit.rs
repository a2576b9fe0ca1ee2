//! Rules as logic gates, and the pairing of a circuit with a job.

mod count;
mod formulas;
mod isotropic;
mod life;
mod table;
pub(crate) mod totalistic;

use lifelike_rule::BlockRule;

use crate::isa::{BlockIsa, Isa};

/// A rule's transition on vectors of cells.
pub(crate) trait Circuit<I: Isa> {
    /// What the rows above and below need to know about a row.
    type Row: Copy + From<[I::V; 3]> + Into<[I::V; 3]>;

    /// Whether it is small and fast enough to be worth a copy for each kind of edge.
    const IS_SMALL: bool = false;
    /// Whether [`Self::quad`] is faster than two pairs.
    const PREFERS_QUADS: bool = false;

    /// Sums up a row of cells, given each one's west and east neighbour.
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row;

    /// The next states of the middle two of four consecutive rows.
    ///
    /// Both have those two rows in their neighbourhoods, so some gates serve twice. Each result
    /// depends only on its own three rows.
    fn pair(&self, rows: [Self::Row; 4]) -> [I::V; 2];

    /// The next states of the middle four of six rows. A circuit that makes choices as it runs
    /// then makes half as many.
    #[inline(always)]
    fn quad(&self, [a, b, c, d, e, f]: [Self::Row; 6]) -> [I::V; 4] {
        let ([b_next, c_next], [d_next, e_next]) =
            (self.pair([a, b, c, d]), self.pair([c, d, e, f]));
        [b_next, c_next, d_next, e_next]
    }
}

/// A walk over some memory layout, for any instruction set and circuit.
pub(crate) trait RuleLoop {
    type Output;
    /// Whether long runs spend their time here, so that it is worth the largest circuits.
    const IS_HOT: bool = true;
    /// Whether it calls [`Circuit::quad`].
    const TAKES_QUADS: bool = false;

    /// Must be `#[inline(always)]`, to compile with the instruction set enabled.
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) -> Self::Output;
}

/// A [`RuleLoop`] that works on 32 x 32 blocks, and so needs 256-bit vectors.
pub(crate) trait BlockLoop {
    type Output;

    /// Must be `#[inline(always)]`, to compile with the instruction set enabled.
    fn run<I: BlockIsa, C: Circuit<I>>(self, isa: I, circuit: &C) -> Self::Output;
}

/// Either kind of job, for one instruction set.
pub(crate) trait Dispatch<I: Isa> {
    type Output;
    const IS_HOT: bool = false;
    const TAKES_QUADS: bool = false;

    fn perform<C: Circuit<I>>(self, isa: I, circuit: &C) -> Self::Output;
}

impl<I: Isa, J: RuleLoop> Dispatch<I> for J {
    type Output = J::Output;
    const IS_HOT: bool = J::IS_HOT;
    const TAKES_QUADS: bool = J::TAKES_QUADS;

    #[inline(always)]
    fn perform<C: Circuit<I>>(self, isa: I, circuit: &C) -> J::Output {
        self.run(isa, circuit)
    }
}

pub(crate) struct OnBlocks<J>(pub(crate) J);

impl<I: BlockIsa, J: BlockLoop> Dispatch<I> for OnBlocks<J> {
    type Output = J::Output;

    #[inline(always)]
    fn perform<C: Circuit<I>>(self, isa: I, circuit: &C) -> J::Output {
        self.0.run(isa, circuit)
    }
}

/// A rule, compiled to the cheapest circuit that can run it.
#[derive(Clone, Debug)]
pub(crate) enum Program {
    Life,
    Totalistic(totalistic::Tables),
    Table(table::Diagram),
}

impl Program {
    pub(crate) fn new(rule: &BlockRule) -> Self {
        match rule.count_masks() {
            Some((0b1000, 0b1100)) => Self::Life,
            Some((birth, survival)) => Self::Totalistic(totalistic::Tables::new(birth, survival)),
            None => Self::Table(table::Diagram::new(|block| rule.is_alive_next(block))),
        }
    }

    #[inline]
    pub(crate) fn run<I: Isa, J: Dispatch<I>>(&self, isa: I, job: J) -> J::Output {
        match self {
            Self::Life => isa.enter(
                #[inline(always)]
                || job.perform(isa, &life::Life(isa)),
            ),
            Self::Totalistic(tables) => {
                if const { J::IS_HOT && I::IS_COMMON } {
                    isa.enter(
                        #[inline(always)]
                        || job.perform(isa, &totalistic::Branching::new(isa, tables)),
                    )
                } else {
                    isa.enter(
                        #[inline(always)]
                        || job.perform(isa, &totalistic::Masked::new(isa, tables)),
                    )
                }
            }
            Self::Table(diagram) => isa.enter(
                #[inline(always)]
                || {
                    if const { J::TAKES_QUADS } {
                        job.perform(isa, &table::Table::<I, 4>::new(isa, diagram))
                    } else {
                        job.perform(isa, &table::Table::<I, 2>::new(isa, diagram))
                    }
                },
            ),
        }
    }
}

#[cfg(test)]
mod tests;
