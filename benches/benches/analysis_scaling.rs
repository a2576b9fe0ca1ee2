//! The cost of each analysis at one size and at ten times that size. The second should take about
//! ten times as long as the first, or less.

use criterion::{BenchmarkId, Criterion, SamplingMode};
use lifelike::{Kind, Outcome, Pattern, Rule, Snapshot, Universe, fate, identify, objects, zoo};

fn plane(cells: Pattern) -> Universe {
    Universe::from_snapshot(&Snapshot::new(cells, Rule::life())).expect("it fits")
}

fn copies(name: &str, count: u64, place: impl Fn(i64) -> (i64, i64)) -> Pattern {
    let cells = zoo::find(name).expect("the zoo has it").pattern();
    let cells = &cells.normalized();
    let copy = |(x, y)| cells.cells().map(move |cell| (cell.x + x, cell.y + y));
    (0..count as i64).map(place).flat_map(copy).collect()
}

/// A square of gliders that flies away from a square of blocks.
fn squares(count: u64) -> Universe {
    let side = (count / 2).isqrt() as i64;
    let gliders = copies("glider", count / 2, |i| (i % side * 10, i / side * 10));
    let blocks = copies("block", count / 2, |i| {
        (-9 - i % side * 10, -9 - i / side * 10)
    });
    plane(gliders | &blocks)
}

/// Gliders on one lane, each of which will pass close by every block.
fn near_misses(count: u64) -> Universe {
    let gliders = copies("glider", count / 2, |i| (-20 - 10 * i, -20 - 10 * i));
    plane(gliders | &copies("block", count / 2, |i| (8 + 10 * i, 10 * i)))
}

/// A column of oscillators, each in pieces that are not periodic alone.
fn shuttles(count: u64) -> Universe {
    plane(copies("queen bee shuttle", count, |i| (0, 40 * i)))
}

/// A gun whose stream will hit a block long after any limit here.
fn doomed_gun() -> Universe {
    let gun = zoo::find("Gosper gun").expect("the zoo has it").pattern();
    plane(gun | &copies("block", 1, |_| ((1 << 30) + 14, 1 << 30)))
}

/// A long stream of gliders that flies past a reaction, like a Demonoid's tape.
fn tape(count: u64) -> Universe {
    let gliders = copies("glider", count, |i| (-30 * i, -30 * i));
    plane(gliders | &copies("acorn", 1, |_| (60, 0)))
}

fn scale<T>(
    criterion: &mut Criterion,
    name: &str,
    size: u64,
    make: impl Fn(u64) -> T,
    is_right: impl Fn(&T) -> bool,
) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for size in [size, 10 * size] {
        let input = make(size);
        group.bench_function(BenchmarkId::from_parameter(size), |bencher| {
            bencher.iter(|| assert!(is_right(&input)));
        });
    }
    group.finish();
}

fn main() {
    let c = &mut Criterion::default().configure_from_args();
    let settled = |ash: &Universe| fate(ash, 1_000_000).is_ok_and(|it| it.lifespan() == Some(0));
    let splits = |ash: &Universe| objects(ash, 100).is_ok_and(|it| it.is_some());
    scale(c, "fate/squares", 1600, squares, settled);
    scale(c, "fate/near misses", 1600, near_misses, settled);
    scale(c, "objects/squares", 1600, squares, splits);
    scale(c, "objects/shuttles", 1600, shuttles, splits);

    let gun = doomed_gun();
    let has_no_fate =
        |&limit: &u64| fate(&gun, limit).is_ok_and(|it| it.outcome() == Outcome::Unknown);
    scale(c, "fate/limit", 100_000, |limit| limit, has_no_fate);

    let unknown =
        |start: &Universe, limit| identify(start, limit).is_ok_and(|it| it.kind() == Kind::Unknown);
    scale(
        c,
        "identify/limit",
        100_000,
        |limit| limit,
        |&limit| unknown(&gun, limit),
    );
    scale(c, "identify/tape", 4000, tape, |tape| unknown(tape, 10_000));
    c.final_summary();
}
