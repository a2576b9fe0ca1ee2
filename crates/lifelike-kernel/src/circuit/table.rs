//! Any function of a 3 x 3 block: von Neumann, hexagonal, isotropic and MAP rules.
//!
//! The rule's 512 entries are compiled to a reduced binary decision diagram, which is evaluated
//! from the bottom up on whole vectors, one select a node. Cells that a rule ignores get no nodes,
//! so small neighbourhoods are cheap, and no rule has more than 141.

use core::cell::Cell;

use super::Circuit;
use crate::isa::Isa;
use crate::isa::input::{A, B, C};

const INPUTS: usize = 9;
/// The two constants, and the most nodes that a function of nine inputs can have.
const MAX_VALUES: usize = 2 + 141;

/// Values 0 and 1 are the constants, and each later one is a node.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    /// For each node, the values to choose if its input is dead and if it is alive.
    choices: [[u8; 2]; MAX_VALUES],
    /// The nodes from `levels[i]` to `levels[i + 1]` ask about bit i of the block.
    levels: [u8; INPUTS + 1],
    root: u8,
}

impl Diagram {
    /// Bits 8 to 0 of a block are its cells in reading order.
    pub(super) fn new(is_alive_next: impl Fn(u16) -> bool) -> Self {
        let mut values: [u8; 1 << INPUTS] =
            core::array::from_fn(|block| is_alive_next(block as u16).into());
        let mut diagram = Self {
            choices: [[0; 2]; MAX_VALUES],
            levels: [2; INPUTS + 1],
            root: 0,
        };
        let mut end = 2;
        for input in 0..INPUTS {
            let start = end;
            for rest in 0..values.len() >> (input + 1) {
                let choice = [values[2 * rest], values[2 * rest + 1]];
                values[rest] = if choice[0] == choice[1] {
                    choice[0]
                } else if let Some(twin) =
                    (start..end).find(|&node| diagram.choices[node] == choice)
                {
                    twin as u8
                } else {
                    diagram.choices[end] = choice;
                    end += 1;
                    end as u8 - 1
                };
            }
            diagram.levels[input + 1] = end as u8;
        }
        diagram.root = values[0];
        diagram
    }
}

pub(super) struct Table<'a, I: Isa> {
    isa: I,
    diagram: &'a Diagram,
    /// Scratch space: each value, for both rows of a pair.
    values: [Cell<[I::V; 2]>; MAX_VALUES],
}

impl<'a, I: Isa> Table<'a, I> {
    #[inline(always)]
    pub(super) fn new(isa: I, diagram: &'a Diagram) -> Self {
        let dead = [isa.splat(0); 2];
        let table = Self {
            isa,
            diagram,
            values: core::array::from_fn(|_| Cell::new(dead)),
        };
        table.values[1].set([isa.splat(u64::MAX); 2]);
        table
    }

    #[inline(always)]
    fn select(&self, input: I::V, if_dead: I::V, if_alive: I::V) -> I::V {
        if I::TERNARY {
            self.isa
                .ternary::<{ !A & B | A & C }>(input, if_dead, if_alive)
        } else {
            if_dead ^ (input & (if_dead ^ if_alive))
        }
    }
}

impl<I: Isa> Circuit<I> for Table<'_, I> {
    type Row = [I::V; 3];

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        [east, centre, west]
    }

    #[inline(always)]
    fn pair(&self, [above, upper, lower, below]: [Self::Row; 4]) -> [I::V; 2] {
        let Diagram {
            choices,
            levels,
            root,
        } = self.diagram;
        let rows = [below, lower, upper, above];
        let inputs = rows.as_flattened();
        for input in 0..INPUTS {
            let cells = [inputs[input + 3], inputs[input]];
            let nodes = usize::from(levels[input])..usize::from(levels[input + 1]);
            for (&[dead, alive], value) in choices[nodes.clone()].iter().zip(&self.values[nodes]) {
                let (dead, alive) = (
                    self.values[usize::from(dead)].get(),
                    self.values[usize::from(alive)].get(),
                );
                value.set([
                    self.select(cells[0], dead[0], alive[0]),
                    self.select(cells[1], dead[1], alive[1]),
                ]);
            }
        }
        self.values[usize::from(*root)].get()
    }
}
