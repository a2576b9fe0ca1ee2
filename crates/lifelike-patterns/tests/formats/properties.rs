//! Round trips, and the reader against runs drawn cell by cell.

use lifelike_oracle::{proptest_config, strategies};
use lifelike_patterns::{Pattern, RuleSpec, Snapshot, rle};
use lifelike_rule::Topology;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{cells, read};

/// Counts and symbols, with lengths on either side of a 64-cell word.
fn items() -> impl Strategy<Value = Vec<(i64, char)>> {
    let count = prop_oneof![12 => 1..4_i64, 3 => 4..25_i64, 1 => 60..70_i64, 1 => 120..300_i64];
    let symbol = prop_oneof![10 => Just('b'), 10 => Just('o'), 1 => Just('$')];
    vec((count, symbol), 0..150)
}

fn draw(items: &[(i64, char)], (left, top): (i64, i64)) -> Vec<(i64, i64)> {
    let (mut x, mut y, mut live) = (left, top, Vec::new());
    for &(count, symbol) in items {
        for _ in 0..count {
            if symbol == 'o' {
                live.push((x, y));
            }
            (x, y) = if symbol == '$' {
                (left, y + 1)
            } else {
                (x + 1, y)
            };
        }
    }
    live
}

fn corner() -> impl Strategy<Value = (i64, i64)> {
    let coordinate = || prop_oneof![Just(0), -200..200_i64, Just(i64::MIN), i64::MIN..1 << 62];
    (coordinate(), coordinate())
}

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn runs_are_read_however_the_lines_are_cut(
        items in items(),
        (x, y) in corner(),
        width in 1..90_usize,
        ending in prop::sample::select(vec!["\n", "\r\n", "\r", "\n  ", "\n#C o\n"]),
    ) {
        let body: String = items.iter().map(|&(count, symbol)| match count {
            1 => symbol.to_string(),
            _ => format!("{count}{symbol}"),
        }).collect();
        let lines: Vec<_> = body.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let text = format!("#CXRLE Pos={x},{y}\nx = 0, y = 0\n{}!", lines.join(ending));
        prop_assert_eq!(cells(&read(&text)), draw(&items, (x, y)));
    }

    #[test]
    fn a_snapshot_on_the_plane_survives(
        items in items(),
        corner in corner(),
        rule in strategies::rule(),
        generation in prop_oneof![Just(0), any::<u64>()],
        notes in vec("[!-~é]([ -~]{0,20}[!-~])?", 2..5),
    ) {
        let snapshot = Snapshot::new(draw(&items, corner).into_iter().collect(), rule)
            .with_generation(generation)
            .with_name(&notes[0])
            .with_author(&notes[1])
            .with_comments(&notes[2..]);
        let text = rle::to_string(&snapshot).unwrap();
        let mut body = text.lines().skip_while(|line| !line.starts_with('x')).skip(1);
        prop_assert!(body.all(|line| line.len() <= 70));
        prop_assert_eq!(read(&text), snapshot);
    }

    #[test]
    fn a_snapshot_on_a_bounded_grid_survives(
        (width, height) in (1..140_u32, 1..9_u32),
        wraps: bool,
        rule in strategies::rule(),
        points in vec(any::<(u32, u32)>(), 0..6),
    ) {
        let topology = if wraps { Topology::torus } else { Topology::boxed }(width, height);
        let pattern: Pattern = points.iter().map(|(x, y)| (x % width, y % height)).collect();
        let snapshot = Snapshot::new(pattern, RuleSpec::new(rule, topology.unwrap()));
        prop_assert_eq!(read(&rle::to_string(&snapshot).unwrap()), snapshot);
    }

    #[test]
    fn no_note_changes_the_cells(note in r"(\n|\r|x = 2, y = 1|#CXRLE Pos=1,1|#r 1/1|2o!|(?s:.)){0,9}") {
        let snapshot = read("bo$2bo$3o!");
        let noted = snapshot.clone().with_name(&note).with_author(&note).with_comments([&note]);
        let again = read(&rle::to_string(&noted).unwrap());
        prop_assert_eq!((cells(&again), again.spec()), (cells(&snapshot), snapshot.spec()));
    }
}
