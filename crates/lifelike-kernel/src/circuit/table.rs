//! Any function of a 3 x 3 block: von Neumann, hexagonal, isotropic and MAP rules.
//!
//! The rule's 512 entries are compiled to a reduced binary decision diagram, which is evaluated
//! from the bottom up on whole vectors, one select a node. Cells that a rule ignores get no nodes,
//! so small neighbourhoods are cheap, and no rule has more than 141.

use alloc::vec::Vec;
use core::cell::Cell;

use super::Circuit;
use crate::isa::Isa;
use crate::isa::input::{A, B, C};

const INPUTS: usize = 9;
/// Room for the two constants and every node, such that a `u8` needs no bounds check.
const VALUES: usize = 256;

/// Values 0 and 1 are the constants, and each later one is a node.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    /// From the bottom up.
    levels: Vec<Level>,
    root: u8,
}

/// The nodes that ask about one cell.
#[derive(Clone, Debug)]
struct Level {
    /// The cell's bit in a block.
    input: usize,
    /// For each node, the values to choose if the cell is dead and if it is alive.
    choices: Vec<[u8; 2]>,
}

/// The cells that a diagram asks about, from the bottom up. No one order is best for all rules.
const ORDERS: [[usize; INPUTS]; 4] = [
    [0, 1, 2, 5, 8, 7, 6, 3, 4],
    [4, 0, 2, 6, 8, 1, 3, 5, 7],
    [0, 2, 6, 8, 1, 3, 5, 7, 4],
    [1, 3, 5, 7, 0, 2, 6, 8, 4],
];

impl Diagram {
    /// Bits 8 to 0 of a block are its cells in reading order.
    pub(super) fn new(is_alive_next: impl Fn(u16) -> bool) -> Self {
        let [first, others @ ..] = ORDERS.map(|order| Self::in_order(order, &is_alive_next));
        others.into_iter().fold(
            first,
            |best, other| if other.root < best.root { other } else { best },
        )
    }

    fn in_order(order: [usize; INPUTS], is_alive_next: impl Fn(u16) -> bool) -> Self {
        let block = |entry: usize| {
            (0..INPUTS)
                .map(|bit| (entry as u16 >> bit & 1) << order[bit])
                .sum()
        };
        let mut values: Vec<u8> = (0..1 << INPUTS)
            .map(|entry| is_alive_next(block(entry)).into())
            .collect();
        let (mut levels, mut first) = (Vec::new(), 2);
        for input in order {
            let mut choices = Vec::new();
            let mut node = |choice: [u8; 2]| {
                let index = choices
                    .iter()
                    .position(|&twin| twin == choice)
                    .unwrap_or_else(|| {
                        choices.push(choice);
                        choices.len() - 1
                    });
                first + index as u8
            };
            let pairs = values.as_chunks().0.iter();
            values = pairs
                .map(|&[dead, alive]| {
                    if dead == alive {
                        dead
                    } else {
                        node([dead, alive])
                    }
                })
                .collect();
            if !choices.is_empty() {
                first += choices.len() as u8;
                levels.push(Level { input, choices });
            }
        }
        Self {
            levels,
            root: values[0],
        }
    }
}

pub(super) struct Table<'a, I: Isa> {
    isa: I,
    diagram: &'a Diagram,
    /// Scratch space: each value, for both rows of a pair.
    values: [Cell<[I::V; 2]>; VALUES],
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
        let rows = [below, lower, upper, above];
        let inputs = rows.as_flattened();
        let mut nodes = &self.values[2..];
        for Level { input, choices } in &self.diagram.levels {
            let cells = [inputs[input + 3], inputs[*input]];
            for (choice, node) in choices.iter().zip(nodes) {
                let dead = self.values[usize::from(choice[0])].get();
                let alive = self.values[usize::from(choice[1])].get();
                node.set([
                    self.select(cells[0], dead[0], alive[0]),
                    self.select(cells[1], dead[1], alive[1]),
                ]);
            }
            nodes = &nodes[choices.len()..];
        }
        self.values[usize::from(self.diagram.root)].get()
    }
}
