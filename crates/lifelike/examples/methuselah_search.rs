//! Searches every pattern of five cells in a 4 x 4 box for the one that takes longest to settle.

use std::cmp::Reverse;
use std::collections::HashSet;

use lifelike::{Fate, Pattern, Result, Rule, fates};

/// The patterns of `cells` cells in a square, with their fates, the longest-lived first.
fn search(side: u32, cells: u32) -> Result<Vec<(Pattern, Fate)>> {
    let (mut seen, mut worlds) = (HashSet::new(), Vec::new());
    for bits in (0..1_u32 << (side * side)).filter(|bits| bits.count_ones() == cells) {
        let live = (0..side * side).filter(|cell| bits >> cell & 1 == 1);
        let pattern: Pattern = live.map(|cell| (cell % side, cell / side)).collect();
        // A pattern that is only another one moved or turned has the same fate.
        if seen.insert(pattern.canonical()) {
            worlds.push((pattern, Rule::life()));
        }
    }
    // With the `parallel` feature, this uses all cores.
    let fates = fates(&worlds, 10_000)?;
    let mut found = Vec::from_iter(worlds.into_iter().map(|(pattern, _)| pattern).zip(fates));
    found.sort_by_key(|(_, fate)| Reverse(fate.lifespan()));
    Ok(found)
}

fn main() -> Result<()> {
    let found = search(4, 5)?;
    println!("{} distinct patterns. The best:", found.len());
    for (pattern, fate) in &found[..3] {
        println!("\n{pattern}\n{fate}, in {} objects", fate.objects().len());
    }
    Ok(())
}

#[test]
fn the_r_pentomino_is_among_the_best() -> Result<()> {
    let r_pentomino = lifelike::zoo::find("R-pentomino")?.pattern().canonical();
    let found = search(3, 5)?;
    let mut lasting = found
        .iter()
        .take_while(|(_, fate)| fate.lifespan() >= Some(1103));
    assert!(lasting.any(|(pattern, _)| pattern.canonical() == r_pentomino));
    Ok(())
}
