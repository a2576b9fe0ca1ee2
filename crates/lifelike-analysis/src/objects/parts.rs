//! Divides a periodic pattern into the parts that would be the same without each other.
//!
//! A live cell is tied to its live neighbours and to the cells that gave birth to it. The ties,
//! round the whole period, make *islands*. One island can need another only at a *gap*: a dead cell
//! that stays dead, but would be born if it saw just some of its neighbours. Islands are joined
//! until no part gives birth at any gap. Where there is a choice of whom to join, a search keeps
//! the most parts.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use lifelike_cells::{Pattern, Point};
use lifelike_rule::PlainRule;

use super::classes::Classes;
use super::object::Label;
use super::orbit::{Phases, moved};
use crate::apgcode::code_of_phases;
use crate::{Cycle, names};

const CENTER: u16 = 1 << 4;
/// After looking at this many gaps the search keeps the best division so far, which is valid.
const MAX_WORK: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Part {
    pub(super) label: Arc<Label>,
    pub(super) phases: Phases,
}

/// Who lies round a dead cell, each with its bits of the 3 x 3 block.
type Gap = Vec<(usize, u16)>;

pub(super) fn of(rule: &PlainRule, whole: &Phases) -> Vec<Part> {
    let (islands, mut gaps) = tie(rule, whole);
    let island_of = islands.numbers();
    for gap in &mut gaps {
        *gap = regroup(gap, |cell| island_of[cell]);
    }
    gaps.retain(|gap| gap.len() > 1);
    gaps.sort_unstable();
    gaps.dedup();
    let division = divide(rule, islands.count(), &gaps);
    let part_of = division.numbers();

    let mut parts = vec![vec![Vec::new(); whole.cells.len()]; division.count()];
    let mut owners = island_of.iter().map(|&island| part_of[island]);
    for (time, phase) in whole.cells.iter().enumerate() {
        for (&cell, owner) in phase.iter().zip(&mut owners) {
            parts[owner][time].push(cell);
        }
    }
    let describe = |cells| describe(rule, least_period(cells, whole.cycle));
    parts.into_iter().map(describe).collect()
}

/// The islands and the gaps, over the cells of all phases, numbered in order.
fn tie(rule: &PlainRule, whole: &Phases) -> (Classes, Vec<Gap>) {
    // Hexagonal and von Neumann rules ignore some corners.
    let matters = |&bit: &u16| {
        bit == CENTER
            || (0..512).any(|block| {
                rule.block().is_alive_next(block) != rule.block().is_alive_next(block ^ bit)
            })
    };
    let seen_from: Vec<(i64, i64, u16)> = (0..9)
        .map(|index| (index % 3 - 1, index / 3 - 1, 1 << index))
        .filter(|(.., bit)| matters(bit))
        .collect();
    let total = whole.cells.iter().map(Vec::len).sum();
    let (mut islands, mut gaps, mut first) = (Classes::new(total), Vec::new(), 0);
    let mut sightings = Vec::new();
    for (time, phase) in (0..).zip(&whole.cells) {
        sightings.clear();
        for &(dx, dy, bit) in &seen_from {
            let sites = moved(phase, dx, dy).zip(first..);
            sightings.extend(sites.map(|(site, cell)| (site, cell, bit)));
        }
        sightings.sort();
        first = (first + phase.len()) % total;
        let (next, [dx, dy]) = whole.at(time + 1);
        for around in sightings.chunk_by(|a, b| a.0 == b.0) {
            let (site, one, _) = around[0];
            let child = next.binary_search(&Point::new(site.x - dx as i64, site.y - dy as i64));
            if let Ok(child) = child {
                islands.join(one, first + child);
            }
            if child.is_ok() || around.iter().any(|&(.., bit)| bit == CENTER) {
                around.iter().for_each(|other| islands.join(one, other.1));
            } else if (around.iter()).any(|other| islands.find(other.1) != islands.find(one)) {
                gaps.push(around.iter().map(|&(_, cell, bit)| (cell, bit)).collect());
            }
        }
    }
    (islands, gaps)
}

fn regroup(gap: &Gap, mut class_of: impl FnMut(usize) -> usize) -> Gap {
    let mut groups = Gap::new();
    for &(member, bits) in gap {
        let class = class_of(member);
        match groups.iter_mut().find(|group| group.0 == class) {
            Some(group) => group.1 |= bits,
            None => groups.push((class, bits)),
        }
    }
    groups
}

/// Branch and bound. All islands together are always a valid part.
fn divide(rule: &PlainRule, islands: usize, gaps: &[Gap]) -> Classes {
    let mut best = Classes::new(islands);
    (1..islands).for_each(|island| best.join(0, island));
    let (mut pending, mut work) = (vec![Classes::new(islands)], 0);
    while let Some(mut division) = pending.pop() {
        let choice = join_forced(rule, &mut division, gaps);
        work += gaps.len() + islands;
        if division.count() > best.count() {
            match choice {
                None => best = division,
                Some((needy, helpers)) => {
                    if work > MAX_WORK {
                        // With no time to choose, it takes them all.
                        helpers
                            .iter()
                            .for_each(|&other| division.join(needy, other));
                        pending = vec![division];
                        continue;
                    }
                    for &helper in helpers.iter().rev() {
                        let mut joined = division.clone();
                        joined.join(needy, helper);
                        pending.push(joined);
                    }
                }
            }
        }
    }
    best
}

/// Joins each part to the only one that can stop a birth. Returns a part that is still in need, and
/// those that could help it.
fn join_forced(
    rule: &PlainRule,
    division: &mut Classes,
    gaps: &[Gap],
) -> Option<(usize, Vec<usize>)> {
    loop {
        let (before, mut choice) = (division.count(), None);
        for gap in gaps {
            let groups = regroup(gap, |island| division.find(island));
            let Some(&(needy, _)) = groups
                .iter()
                .find(|group| rule.block().is_alive_next(group.1))
            else {
                continue;
            };
            let others = groups.iter().map(|group| group.0);
            let helpers: Vec<_> = others.filter(|&other| other != needy).collect();
            match helpers[..] {
                [only] => division.join(needy, only),
                _ => choice = choice.or(Some((needy, helpers))),
            }
        }
        if division.count() == before {
            return choice;
        }
    }
}

/// A part may repeat several times in the period of the whole.
fn least_period(mut cells: Vec<Vec<Point>>, whole: Cycle) -> Phases {
    let fraction = |period: u64| {
        let laps = (whole.period() / period) as i64;
        let shift = (whole.shift().0 / laps, whole.shift().1 / laps);
        Cycle::new(period, shift)
    };
    let comes_back = |cycle: &Cycle| {
        let later = cells[cycle.period() as usize].iter().copied();
        moved(&cells[0], cycle.shift().0, cycle.shift().1).eq(later)
    };
    let divisors = (1..whole.period()).filter(|&period| whole.period().is_multiple_of(period));
    let cycle = divisors.map(fraction).find(comes_back).unwrap_or(whole);
    cells.truncate(cycle.period() as usize);
    Phases { cycle, cells }
}

fn describe(rule: &PlainRule, phases: Phases) -> Part {
    let patterns: Vec<Pattern> = (phases.cells.iter())
        .map(|phase| phase.iter().copied().collect())
        .collect();
    let apgcode = code_of_phases(rule, &patterns, phases.cycle.shift() != (0, 0));
    let name = names::of(rule, &apgcode);
    let label = Arc::new(Label { apgcode, name });
    Part { label, phases }
}
