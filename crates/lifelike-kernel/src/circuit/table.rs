//! Any function of a 3 x 3 block: von Neumann, hexagonal, isotropic and MAP rules.
//!
//! The rule's 512 entries are compiled to a binary decision diagram, which is evaluated from the
//! bottom up on whole vectors, one select a node. It asks about the `isotropic` signals if they
//! decide the rule, and otherwise about the cells. Cells that a rule ignores get no nodes, so small
//! neighbourhoods are cheap, and no rule has more than 141.

use alloc::vec::Vec;
use core::cell::Cell;

use super::Circuit;
use super::isotropic::{self, SIGNALS};
use crate::isa::Isa;
use crate::isa::input::{A, B, C};

const CELLS: usize = 9;
/// A diagram's values are the constants 0 and 1, the inputs, and then the nodes.
pub(super) const FIRST_INPUT: usize = 2;
const FIRST_NODE: usize = FIRST_INPUT + SIGNALS;
/// Room for every value, such that a `u8` needs no bounds check.
const VALUES: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    /// Whether the inputs are signals, and not the cells of a block, lowest bit first.
    is_isotropic: bool,
    /// Whether it reads each of the last two signals, which take half of the gates.
    reads_last: [bool; 2],
    /// From the bottom up.
    nodes: Vec<Node>,
    root: u8,
}

/// A choice between two values, by a third.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) input: u8,
    pub(super) if_clear: u8,
    pub(super) if_set: u8,
}

/// The cells that a diagram asks about, from the bottom up. No one order is best for all rules.
const ORDERS: [[usize; CELLS]; 4] = [
    [0, 1, 2, 5, 8, 7, 6, 3, 4],
    [4, 0, 2, 6, 8, 1, 3, 5, 7],
    [0, 2, 6, 8, 1, 3, 5, 7, 4],
    [1, 3, 5, 7, 0, 2, 6, 8, 4],
];

impl Diagram {
    /// Bits 8 to 0 of a block are its cells in reading order.
    pub(super) fn new(is_alive_next: impl Fn(u16) -> bool) -> Self {
        // A rule that ignores the corners has a smaller diagram than the signals take to compute.
        let sees_corners = (0..512).any(|block| is_alive_next(block) != is_alive_next(block ^ 1));
        if !crate::compact::IS_SMALL_CHIP
            && sees_corners
            && let Some((nodes, root)) = isotropic::diagram(&is_alive_next)
        {
            return Self {
                is_isotropic: true,
                reads_last: [2, 1].map(|back| (FIRST_NODE - back) as u8).map(|signal| {
                    root == signal
                        || nodes
                            .iter()
                            .any(|node| [node.input, node.if_clear, node.if_set].contains(&signal))
                }),
                nodes,
                root,
            };
        }
        let [first, others @ ..] = ORDERS.map(|order| Self::in_order(order, &is_alive_next));
        others.into_iter().fold(
            first,
            |best, other| if other.root < best.root { other } else { best },
        )
    }

    fn in_order(order: [usize; CELLS], is_alive_next: impl Fn(u16) -> bool) -> Self {
        let block = |entry: usize| {
            (0..CELLS)
                .map(|bit| (entry as u16 >> bit & 1) << order[bit])
                .sum()
        };
        let mut values: Vec<u8> = (0..1 << CELLS)
            .map(|entry| is_alive_next(block(entry)).into())
            .collect();
        let mut nodes = Vec::new();
        for input in order.map(|cell| (FIRST_INPUT + cell) as u8) {
            let value = |&[if_clear, if_set]: &[u8; 2]| match [if_clear, if_set] {
                _ if if_clear == if_set => if_clear,
                [0, 1] => input,
                _ => {
                    let node = Node {
                        input,
                        if_clear,
                        if_set,
                    };
                    let twin = nodes.iter().rposition(|&twin| twin == node);
                    nodes.extend(twin.is_none().then_some(node));
                    (FIRST_NODE + twin.unwrap_or(nodes.len() - 1)) as u8
                }
            };
            values = values.as_chunks().0.iter().map(value).collect();
        }
        Self {
            is_isotropic: false,
            reads_last: [false; 2],
            nodes,
            root: values[0],
        }
    }
}

/// `ROWS` is 4 if it is to compute quads, and otherwise 2.
pub(super) struct Table<'a, I: Isa, const ROWS: usize> {
    isa: I,
    diagram: &'a Diagram,
    /// Scratch space: each value, for each row.
    values: Cell<[[I::V; ROWS]; VALUES]>,
}

impl<'a, I: Isa, const ROWS: usize> Table<'a, I, ROWS> {
    #[inline(always)]
    pub(super) fn new(isa: I, diagram: &'a Diagram) -> Self {
        let table = Self {
            isa,
            diagram,
            values: Cell::new([[isa.splat(0); ROWS]; VALUES]),
        };
        table.values()[1].set([isa.splat(u64::MAX); ROWS]);
        table
    }

    #[inline(always)]
    fn values(&self) -> &[Cell<[I::V; ROWS]>; VALUES] {
        self.values.as_array_of_cells()
    }

    /// The next states of all but the first and the last row. Any further results mean nothing.
    #[inline(always)]
    fn evaluate(&self, rows: &[[I::V; 3]]) -> [I::V; ROWS] {
        // Written out, so that the rows need not pass through memory.
        self.set_inputs(0, [rows[0], rows[1], rows[2]]);
        self.set_inputs(1, [rows[1], rows[2], rows[3]]);
        if let [_, _, a, b, c, d] = *rows {
            self.set_inputs(2, [a, b, c]);
            self.set_inputs(3, [b, c, d]);
        }
        let values = self.values();
        for (node, value) in self.diagram.nodes.iter().zip(&values[FIRST_NODE..]) {
            let input = values[usize::from(node.input)].get();
            let mut chosen = values[usize::from(node.if_clear)].get();
            let if_set = values[usize::from(node.if_set)].get();
            for row in 0..ROWS {
                chosen[row] = self.select(input[row], chosen[row], if_set[row]);
            }
            value.set(chosen);
        }
        values[usize::from(self.diagram.root)].get()
    }

    #[inline(always)]
    fn set_inputs(&self, row: usize, block: [[I::V; 3]; 3]) {
        let inputs = &self.values()[FIRST_INPUT..];
        if !crate::compact::IS_SMALL_CHIP && self.diagram.is_isotropic {
            let signals = isotropic::signals(self.isa, block);
            for (index, input) in inputs[..SIGNALS].iter().enumerate() {
                if index < SIGNALS - 2 || self.diagram.reads_last[index + 2 - SIGNALS] {
                    input.as_array_of_cells()[row].set(signals[index]);
                }
            }
        } else {
            for (input, &cells) in inputs.iter().zip(block.as_flattened().iter().rev()) {
                input.as_array_of_cells()[row].set(cells);
            }
        }
    }

    #[inline(always)]
    fn select(&self, input: I::V, if_clear: I::V, if_set: I::V) -> I::V {
        if I::TERNARY {
            self.isa
                .ternary::<{ !A & B | A & C }>(input, if_clear, if_set)
        } else {
            if_clear ^ (input & (if_clear ^ if_set))
        }
    }
}

impl<I: Isa, const ROWS: usize> Circuit<I> for Table<'_, I, ROWS> {
    type Row = [I::V; 3];
    const PREFERS_QUADS: bool = ROWS == 4;

    #[inline(always)]
    fn row(&self, west: I::V, centre: I::V, east: I::V) -> Self::Row {
        [west, centre, east]
    }

    #[inline(always)]
    fn pair(&self, rows: [Self::Row; 4]) -> [I::V; 2] {
        let next = &self.evaluate(&rows)[..];
        [next[0], next[1]]
    }

    #[inline(always)]
    fn quad(&self, rows: [Self::Row; 6]) -> [I::V; 4] {
        let next = &self.evaluate(&rows)[..];
        [next[0], next[1], next[2], next[3]]
    }
}
