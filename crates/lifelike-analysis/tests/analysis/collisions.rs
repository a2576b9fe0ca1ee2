//! Collisions, against published counts and against flying every pair with the oracle.

use std::collections::BTreeSet;

use lifelike_analysis::{Collision, Outcome, Pattern, Rule, Topology, collisions};
use lifelike_cells::Symmetry;
use lifelike_oracle::{self as oracle, Cells};
use lifelike_patterns::zoo;

fn pattern(name: &str) -> Pattern {
    zoo::find(name).unwrap().pattern()
}

fn collide(a: &str, b: &str, limit: u64) -> Vec<Collision> {
    collisions(&pattern(a), &pattern(b), &Rule::life(), limit).unwrap()
}

fn advance(cells: &Cells, generations: u64) -> Cells {
    oracle::advance(&Rule::life(), Topology::plane(), cells, generations)
}

fn cells(pattern: &Pattern) -> Cells {
    pattern.cells().map(Into::into).collect()
}

fn canonical(live: &Cells) -> Cells {
    let pattern: Pattern = live.iter().copied().collect();
    let images = Symmetry::ALL.map(|symmetry| cells(&pattern.transformed(symmetry).normalized()));
    images.into_iter().min().unwrap()
}

#[test]
fn two_gliders_collide_in_71_ways() {
    let all = collide("glider", "glider", 10_000);
    let count = |test: &dyn Fn(&Collision) -> bool| all.iter().filter(|&one| test(one)).count();
    // The first glider heads south-east. If one heads north-west too, it is a half turn of a phase.
    let back = cells(&pattern("glider").transformed(Symmetry::Rotate180));
    let phases = [0, 1, 2, 3].map(|phase| Pattern::from_iter(advance(&back, phase)).normalized());
    let head_on = |collision: &Collision| {
        let start = collision.start();
        let corners = (0..20).flat_map(|x| (0..20).map(move |y| (x, y)));
        corners.into_iter().any(|(x, y): (i64, i64)| {
            (phases.iter()).any(|phase| phase.cells().all(|at| start.get((at.x + x, at.y + y))))
        })
    };
    assert_eq!((all.len(), count(&head_on)), (71, 33));
    assert_eq!(count(&|one| one.fate().outcome() == Outcome::Dies), 28);
    assert_eq!(count(&|one| one.fate().outcome() == Outcome::Settles), 43);
}

#[test]
fn a_glider_hits_a_block_in_6_ways() {
    assert_eq!(collide("glider", "block", 0).len(), 6);
    assert_eq!(collide("block", "glider", 0).len(), 6);
}

/// Starts `b` all round `a`, in each phase and quarter turn, and lists the pairs as they first
/// touch. Every pattern used here is its own mirror image in some phase.
fn brute_force(a: &str, b: &str) -> BTreeSet<Cells> {
    let flight = |start: &Pattern| -> Vec<Cells> {
        let phases = std::iter::successors(Some(cells(start)), |live| Some(advance(live, 1)));
        phases.take(170).collect()
    };
    let (a, mut found) = (flight(&pattern(a)), BTreeSet::new());
    let mut tried = std::collections::HashMap::new();
    let ring = (-17..=17_i64).flat_map(|x| (-17..=17_i64).map(move |y| (x, y)));
    let ring: Vec<_> = ring.filter(|(x, y)| x.abs().max(y.abs()) > 13).collect();
    for &turn in &Symmetry::ALL[..4] {
        let b = flight(&pattern(b).transformed(turn));
        for (lag, &(dx, dy)) in (0..4).flat_map(|lag| ring.iter().map(move |at| (lag, at))) {
            for time in 0..160 {
                let (a, a_next, b, b_next) =
                    (&a[time], &a[time + 1], &b[time + lag], &b[time + lag + 1]);
                let (from, to) = (a.first().unwrap(), b.first().unwrap());
                let (x, y) = (to.0 + dx - from.0, to.1 + dy - from.1);
                if x.abs().max(y.abs()) > 9 {
                    continue;
                }
                let both = |a: &Cells, b: &Cells| -> Cells {
                    b.iter()
                        .map(|&(x, y)| (x + dx, y + dy))
                        .chain(a.iter().copied())
                        .collect()
                };
                let touches = tried.entry((turn, lag, time % 4, x, y)).or_insert_with(|| {
                    let touches = advance(&both(a, b), 1) != both(a_next, b_next);
                    touches.then(|| canonical(&both(a, b)))
                });
                if let Some(pair) = touches {
                    found.insert(pair.clone());
                    break;
                }
            }
        }
    }
    found
}

#[test]
fn different_speeds_and_periods_agree_with_brute_force() {
    for (a, b) in [("glider", "lwss"), ("blinker", "glider"), ("lwss", "lwss")] {
        let all = collide(a, b, 0);
        let at_contact = |one: &Collision| canonical(&advance(&cells(one.start()), one.contact()));
        let found: BTreeSet<_> = all.iter().map(at_contact).collect();
        assert_eq!(found.len(), all.len(), "{a} and {b}");
        assert!(found == brute_force(a, b), "{a} and {b}");
        assert_eq!(collide(b, a, 0).len(), all.len(), "{b} and {a}");
    }
}
