//! Every circuit against the oracle, in every neighbourhood.

use std::vec::Vec;

use lifelike_oracle::{Cells, proptest_config, step, strategies};
use lifelike_rule::{Rule, Topology};
use proptest::prelude::*;

use super::*;
use crate::Level;

/// Applies a circuit to all 512 blocks, as the upper and as the lower row of a pair.
struct TruthTable<const IS_HOT: bool>;

impl<const IS_HOT: bool> RuleLoop for TruthTable<IS_HOT> {
    type Output = [[u64; 8]; 2];
    const IS_HOT: bool = IS_HOT;

    #[inline(always)]
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) -> Self::Output {
        /// For each cell in reading order, a bit for each block that has it.
        const CELLS: [[u64; 8]; 9] = {
            let (mut cells, mut at) = ([[0; 8]; 9], 0);
            while at < 9 * 512 {
                let (cell, block) = (at / 512, at % 512);
                cells[cell][block / 64] |= (block as u64 >> cell & 1) << (block % 64);
                at += 1;
            }
            cells
        };
        let mut tables = [[0; 8]; 2];
        for (row, table) in tables.iter_mut().enumerate() {
            for at in (0..8).step_by(I::LANES) {
                let mut rows = [C::Row::from([isa.splat(0); 3]); 4];
                for (y, [west, centre, east]) in CELLS.as_chunks().0.iter().enumerate() {
                    let (west, east) = (isa.load(&west[at..]), isa.load(&east[at..]));
                    rows[row + y] = circuit.row(west, isa.load(&centre[at..]), east);
                }
                isa.store(circuit.pair(rows)[row], &mut table[at..]);
            }
        }
        tables
    }
}

/// What the oracle does with each block.
fn expected(rule: &Rule) -> [u64; 8] {
    let all = (0..512_i64).flat_map(|block| (0..9).map(move |cell| (block, cell)));
    let live = all.filter(|(block, cell)| block >> cell & 1 == 1);
    let cells: Cells = live
        .map(|(block, cell)| (3 * block + cell % 3, cell / 3))
        .collect();
    let next = step(rule, Topology::boxed(3 * 512, 3).unwrap(), &cells);
    let mut table = [0; 8];
    for block in (0..512).filter(|&block| next.contains(&(3 * block as i64 + 1, 1))) {
        table[block / 64] |= 1 << (block % 64);
    }
    table
}

fn check(rule: &Rule, expected: [u64; 8], levels: &[Level]) {
    let program = Program::new(rule.as_block().unwrap());
    for level in levels {
        assert_eq!(
            level.run(&program, TruthTable::<true>),
            [expected; 2],
            "{rule} on {level:?}"
        );
        assert_eq!(
            level.run(&program, TruthTable::<false>),
            [expected; 2],
            "{rule} on {level:?}"
        );
    }
}

#[test]
fn every_life_like_rule_is_right_on_every_level() {
    // A rule's live blocks are those of its single counts together.
    let single = |bit: u32| expected(&Rule::from_index(1 << bit).unwrap());
    let singles = Vec::from_iter((0..18).map(single));
    let levels = Vec::from_iter(Level::available());
    for (index, rule) in Rule::all_life_like().enumerate() {
        let counts = (0..18).filter(|bit| index >> bit & 1 == 1);
        let table = |word: usize| counts.clone().fold(0, |all, bit| all | singles[bit][word]);
        check(&rule, core::array::from_fn(table), &levels);
    }
}

#[test]
fn the_signals_tell_every_letter_from_the_others() {
    let levels = Vec::from_iter(Level::available());
    let tlife: Rule = "B3/S2-i34q".parse().unwrap();
    assert_eq!(tlife.adjacent().count(), 102);
    for rule in tlife.adjacent() {
        let block = rule.as_block().unwrap();
        assert!(
            isotropic::diagram(|at| block.is_alive_next(at)).is_some(),
            "{rule}"
        );
        check(&rule, expected(&rule), &levels);
    }
}

proptest! {
    #![proptest_config(proptest_config(100))]

    #[test]
    fn every_family_is_right_on_every_level(rule in strategies::two_state_rule()) {
        check(&rule, expected(&rule), &Vec::from_iter(Level::available()));
    }
}
