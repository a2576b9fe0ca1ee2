use lifelike_oracle::strategies::bounded_topology;
use lifelike_oracle::{locate, proptest_config};
use lifelike_rule::Topology;
use proptest::prelude::*;

fn topology(text: &str) -> Topology {
    text.parse().expect(text)
}

#[test]
fn suffixes_have_one_canonical_form() {
    for (text, canonical) in [
        ("t30+35", ":T30+5,30"),
        ("T30,20-45", ":T30,20-5"),
        ("T30+30,20+1", ":T30,20+1"),
        (" : t 0 , 7", ":T0,7"),
        ("P7,0", ":P7,0"),
        ("K10,20", ":K10,20*"),
        ("k10*", ":K10*,10"),
        ("K10*+3,20", ":K10*+1,20"),
        ("K10,20*-4", ":K10,20*+1"),
        ("K10*+10,20", ":K10*,20"),
        ("K11*+1,20", ":K11*,20"),
        ("c10", ":C10,10"),
        ("s10", ":S10"),
        ("T4294967295-4294967294,1", ":T4294967295-4294967294,1"),
    ] {
        assert_eq!(topology(text).to_string(), canonical);
        assert_eq!(topology(text), topology(canonical));
    }
}

#[test]
fn edges_are_joined_as_in_golly() {
    let (above, left, corner) = ((1, -1), (-1, 1), (-1, -1));
    for (text, expected) in [
        ("T6+2,4", [(5, 3), (5, 1), (3, 3)]),
        ("T6,4+2", [(1, 3), (5, 3), (5, 1)]),
        ("K6*,4", [(4, 3), (5, 1), (0, 3)]),
        ("K6*+1,4", [(3, 3), (5, 1), (5, 3)]),
        ("K6,4*", [(1, 3), (5, 2), (5, 0)]),
        ("C6,4", [(4, 3), (5, 2), (0, 0)]),
        ("S6", [(0, 1), (1, 0), (0, 0)]),
        ("T0,4", [(1, 3), (-1, 1), (-1, 3)]),
    ] {
        let found = [above, left, corner].map(|(x, y)| topology(text).resolve(x, y));
        assert_eq!(found, expected.map(Some), "{text}");
    }
    assert_eq!(topology("P0,4").resolve(-9, 3), Some((-9, 3)));
    assert_eq!(topology("P0,4").resolve(-9, 4), None);
}

#[test]
fn far_coordinates_follow_the_gluing_or_have_no_cell() {
    assert_eq!(topology("T10+3,4").resolve(1, 9), Some((7, 1)));
    assert_eq!(topology("K10*,4").resolve(1, 9), Some((1, 1)));
    // 2^63 laps of -1 make 2^63, which is 2^31 modulo 2^32 - 1.
    assert_eq!(
        topology("T4294967295+4294967294,1").resolve(0, i64::MIN),
        Some((1 << 31, 0))
    );
    assert_eq!(topology("C6,4").resolve(-2, 0), None);
    assert_eq!(topology("S6").resolve(i64::MAX, i64::MIN), None);
}

proptest! {
    #![proptest_config(proptest_config(1000))]

    #[test]
    fn the_rim_resolves_as_in_the_oracle(topology in bounded_topology()) {
        prop_assert_eq!(topology.to_string().parse(), Ok(topology));
        for x in -1..=topology.width().unwrap().into() {
            for y in -1..=topology.height().unwrap().into() {
                prop_assert_eq!(topology.resolve(x, y), locate(topology, (x, y)));
            }
        }
    }
}
