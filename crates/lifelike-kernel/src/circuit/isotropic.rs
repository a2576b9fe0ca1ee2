//! Signals that tell the 51 kinds of neighbourhood apart, and a diagram of a rule in terms of them.
//!
//! A cell has four *edge* neighbours and four *corner* ones. Either four can be empty, full, one,
//! three, two side by side or two opposite. That and the count leave at most three of Hensel's
//! letters, which two more signals separate. Most rules in use are decided by the count but for a
//! few letters, and so need about a dozen nodes, where a diagram of the cells themselves needs 50.

use alloc::vec::Vec;

use super::count::add3;
use super::table::{FIRST_INPUT, Node};
use crate::isa::{Isa, Scalar};

pub(super) const SIGNALS: usize = 11;

/// The signals of a block, given in reading order.
#[inline(always)]
pub(super) fn signals<I: Isa>(
    isa: I,
    [[nw, n, ne], [w, cell, e], [sw, s, se]]: [[I::V; 3]; 3],
) -> [I::V; SIGNALS] {
    let (vertical, horizontal, rising) = (n ^ s, w ^ e, ne ^ sw);
    let (edges_odd, edges_adjacent) = (vertical ^ horizontal, vertical & horizontal);
    let (corners_odd, corners_adjacent) = (nw ^ se ^ rising, (nw ^ se) & rising);
    let corners_opposite = (nw & se) ^ (ne & sw);

    let edge_twos = edges_adjacent | ((n & s) ^ (w & e));
    let (twos, carry) = add3(
        isa,
        edge_twos,
        corners_adjacent | corners_opposite,
        edges_odd & corners_odd,
    );
    let fours = carry ^ ((n & s) & (w & e)) ^ ((nw & se) & (ne & sw));

    // The next two mean something only where the signals above leave a choice of letters.
    // `across` separates i from t, q from w, and the letter in which the corners lie neither towards
    // the edges nor away from them. `towards` separates the other two, such as a from k.
    let (top, north_west) = (nw ^ ne, n ^ w);
    let across = select(
        edges_adjacent,
        top ^ (vertical | (n & !edges_odd)),
        north_west ^ (rising | (nw & !corners_odd)),
    );
    let sideways = select(
        corners_odd,
        top & north_west,
        (north_west & !vertical) ^ sw ^ (vertical & rising),
    );
    let towards = nw ^ n ^ sideways;

    let (ones, edges_opposite) = (edges_odd ^ corners_odd, (n & s) | (w & e));
    [
        cell,
        ones,
        twos,
        fours,
        edges_odd,
        edges_adjacent,
        edges_opposite,
        corners_adjacent,
        corners_opposite,
        across,
        towards,
    ]
}

#[inline(always)]
fn select<V: crate::isa::Vector>(input: V, if_clear: V, if_set: V) -> V {
    if_clear ^ (input & (if_clear ^ if_set))
}

/// A bit for each combination of signals that occurs. There are fewer than 256.
type Cases = [u128; 2];

/// The nodes of a diagram over the signals, and its root. `None` if they don't decide the rule.
pub(super) fn diagram(is_alive_next: impl Fn(u16) -> bool) -> Option<(Vec<Node>, u8)> {
    // The constants, and then the signals.
    let mut builder = Builder {
        values: Vec::from([[0; 2]; FIRST_INPUT + SIGNALS]),
        nodes: Vec::new(),
    };
    let (mut outcomes, mut alive, mut cases) = ([None; 1 << SIGNALS], [0; 2], 0);
    for first in (0..512_u16).step_by(64) {
        let cells = |bit: usize| {
            (0..64).fold(0, |cells, at| {
                cells | u64::from((first + at) >> bit & 1) << at
            })
        };
        let words = signals(
            Scalar,
            [6, 3, 0].map(|row| [2, 1, 0].map(|x| cells(row + x))),
        );
        for at in 0..64 {
            let key = (words.iter()).rfold(0, |key, word| key << 1 | (word >> at & 1) as usize);
            let outcome = is_alive_next(first + at);
            match outcomes[key].replace(outcome) {
                Some(other) if other != outcome => return None,
                Some(_) => continue,
                None => {}
            }
            for (index, value) in builder.values[1..].iter_mut().enumerate() {
                value[cases / 128] |= ((key << 1 | 1) as u128 >> index & 1) << (cases % 128);
            }
            alive[cases / 128] |= u128::from(outcome) << (cases % 128);
            cases += 1;
        }
    }
    let root = builder.build(builder.values[1], alive)?;
    Some((builder.nodes, root))
}

struct Builder {
    /// The cases in which each constant, signal and node is set.
    values: Vec<Cases>,
    nodes: Vec<Node>,
}

impl Builder {
    /// A value that is set in the `alive` cases and clear in the others, among those that `matter`.
    /// It asks first about the signal that leaves the least to decide.
    fn build(&mut self, matter: Cases, alive: Cases) -> Option<u8> {
        if let Some(known) = self.find(matter, alive) {
            return Some(known);
        }
        let halves = |signal: usize| {
            let set = self.values[signal];
            [set.map(|bits| !bits), set].map(|half| both(matter, half))
        };
        let input = (FIRST_INPUT..FIRST_INPUT + SIGNALS)
            .filter(|&signal| !halves(signal).contains(&[0; 2]))
            .min_by_key(|&signal| {
                halves(signal)
                    .map(|half| self.cost(half, alive))
                    .iter()
                    .sum::<u32>()
            })?;
        let [if_clear, if_set] = halves(input).map(|half| self.build(half, alive));
        let node = Node {
            input: input as u8,
            if_clear: if_clear?,
            if_set: if_set?,
        };
        let [input, clear, set] =
            [node.input, node.if_clear, node.if_set].map(|at| self.values[usize::from(at)]);
        self.values
            .push([0, 1].map(|at| clear[at] & !input[at] | set[at] & input[at]));
        self.nodes.push(node);
        u8::try_from(self.values.len() - 1).ok()
    }

    fn find(&self, matter: Cases, alive: Cases) -> Option<u8> {
        let is_right = |value: &Cases| both(*value, matter) == both(alive, matter);
        self.values.iter().position(is_right).map(|at| at as u8)
    }

    /// How far these cases are from being decided: 0 if they are, or else by how mixed they are.
    fn cost(&self, matter: Cases, alive: Cases) -> u32 {
        let count = |cases: Cases| cases[0].count_ones() + cases[1].count_ones();
        let (all, set) = (count(matter), count(both(matter, alive)));
        self.find(matter, alive)
            .map_or(64 + (4096 * set * (all - set) / all).isqrt(), |_| 0)
    }
}

fn both(a: Cases, b: Cases) -> Cases {
    [a[0] & b[0], a[1] & b[1]]
}
