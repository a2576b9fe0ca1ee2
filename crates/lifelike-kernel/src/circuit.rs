//! Rules as logic gates, and the pairing of a circuit with a job.

mod life;
mod table;
mod totalistic;

use lifelike_rule::BlockRule;

use crate::isa::input::{A, B, C};
use crate::isa::{BlockIsa, Isa};

/// A rule's transition on vectors of cells.
pub(crate) trait Circuit<I: Isa> {
    /// What the rows above and below need to know about a row.
    type Row: Copy + From<[I::V; 3]> + Into<[I::V; 3]>;

    /// Sums up a row of cells, given each one's west and east neighbour.
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row;

    /// The next states of the middle two of four consecutive rows.
    ///
    /// Both have those two rows in their neighbourhoods, so some gates serve twice. Each result
    /// depends only on its own three rows.
    fn pair(&self, rows: [Self::Row; 4]) -> [I::V; 2];
}

/// A walk over some memory layout, for any instruction set and circuit.
pub(crate) trait RuleLoop {
    type Output;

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

    fn perform<C: Circuit<I>>(self, isa: I, circuit: &C) -> Self::Output;
}

impl<I: Isa, J: RuleLoop> Dispatch<I> for J {
    type Output = J::Output;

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
    Totalistic(totalistic::Polynomial),
    Table(table::Diagram),
}

impl Program {
    pub(crate) fn new(rule: &BlockRule) -> Self {
        match rule.count_masks() {
            Some((0b1000, 0b1100)) => Self::Life,
            Some((birth, survival)) => {
                Self::Totalistic(totalistic::Polynomial::new(birth, survival))
            }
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
            Self::Totalistic(polynomial) => isa.enter(
                #[inline(always)]
                || job.perform(isa, &totalistic::Totalistic::new(isa, polynomial)),
            ),
            Self::Table(diagram) => isa.enter(
                #[inline(always)]
                || job.perform(isa, &table::Table::new(isa, diagram)),
            ),
        }
    }
}

/// A row's cells, each with the count of itself and its west and east neighbours.
#[derive(Clone, Copy)]
pub(crate) struct RowSum<V> {
    cells: V,
    ones: V,
    twos: V,
}

impl<V> From<[V; 3]> for RowSum<V> {
    #[inline(always)]
    fn from([cells, ones, twos]: [V; 3]) -> Self {
        Self { cells, ones, twos }
    }
}

impl<V> From<RowSum<V>> for [V; 3] {
    #[inline(always)]
    fn from(row: RowSum<V>) -> Self {
        [row.cells, row.ones, row.twos]
    }
}

impl<V> RowSum<V> {
    #[inline(always)]
    fn new<I: Isa<V = V>>(isa: I, west: V, cells: V, east: V) -> Self
    where
        V: Copy,
    {
        let (ones, twos) = add3(isa, west, east, cells);
        Self { cells, ones, twos }
    }
}

/// A full adder: the low and the high bit of `a + b + c`.
#[inline(always)]
fn add3<I: Isa>(isa: I, a: I::V, b: I::V, c: I::V) -> (I::V, I::V) {
    if I::TERNARY {
        (
            isa.ternary::<{ A ^ B ^ C }>(a, b, c),
            isa.ternary::<{ A & B | C & (A | B) }>(a, b, c),
        )
    } else {
        (a ^ b ^ c, (a & b) | (c & (a ^ b)))
    }
}
