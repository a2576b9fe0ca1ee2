//! The twelve symmetries of the hexagonal grid.

use std::collections::BTreeSet;

use lifelike_analysis::{
    Pattern, Rule, Topology, Universe, apgcode, collisions, fate, identify, objects,
};
use lifelike_oracle::{self as oracle, Cells};
use lifelike_patterns::apgcode;

use crate::picture;

fn plane(rule: &str, cells: &Cells) -> Universe {
    let mut universe = Universe::new(rule.parse().unwrap());
    universe
        .place(&cells.iter().copied().collect(), (0, 0))
        .unwrap();
    universe
}

fn cells(rows: &str) -> Cells {
    picture(rows, (0, 0)).collect()
}

/// The six turns of the cells, and of their mirror image.
fn images(cells: &Cells) -> Vec<Cells> {
    let turn = |cells: &Cells| Some(cells.iter().map(|&(x, y)| (x - y, x)).collect());
    let mirrored = cells.iter().map(|&(x, y)| (y, x)).collect();
    let turns = |start| std::iter::successors(Some(start), turn).take(6);
    turns(cells.clone()).chain(turns(mirrored)).collect()
}

fn normalized(cells: &Cells) -> Cells {
    let pattern: Pattern = cells.iter().copied().collect();
    pattern.normalized().cells().map(Into::into).collect()
}

#[test]
fn a_domino_has_one_code() {
    for rows in ["oo", "o o", "o. .o"] {
        let domino = plane("B2/S34H", &cells(rows));
        assert_eq!(apgcode(&domino, 9).unwrap(), "xp2_3");
        assert_eq!(identify(&domino, 9).unwrap().apgcode(), Some("xp2_3"));
        assert_eq!(objects(&domino, 9).unwrap().unwrap()[0].apgcode(), "xp2_3");
        assert_eq!(fate(&domino, 99).unwrap().objects()[0].apgcode(), "xp2_3");
    }
}

#[test]
fn codes_mods_and_groups_agree_with_the_oracle_in_every_orientation() {
    let rule: Rule = "B2/S34H".parse().unwrap();
    let advance = |cells: &Cells, by| oracle::advance(&rule, Topology::plane(), cells, by);
    for code in [
        "xp2_13", "xp2_145", "xp3_356", "xp4_116", "xp4_md", "xp48_76h",
    ] {
        let pattern = apgcode::parse(code).unwrap().into_pattern().unwrap();
        let start: Cells = pattern.cells().map(Into::into).collect();
        let shapes: BTreeSet<_> = images(&start).iter().map(normalized).collect();
        let modulus = (1..).find(|&by| shapes.contains(&normalized(&advance(&start, by))));
        let first = identify(&plane("B2/S34H", &start), 99).unwrap();
        let group = first.symmetry_group().unwrap();
        let order: usize = group[1..].trim_end_matches("_x").parse().unwrap();
        assert_eq!(
            (first.modulus(), order),
            (modulus, 12 / shapes.len()),
            "{code}"
        );
        for image in images(&start) {
            let turned = identify(&plane("B2/S34H", &image), 99).unwrap();
            assert_eq!(
                (turned.apgcode(), turned.modulus(), turned.symmetry_group()),
                (first.apgcode(), modulus, Some(group))
            );
        }
    }
}

#[test]
fn each_group_has_its_name() {
    let group = |rule, cells: &Cells| identify(&plane(rule, cells), 9).unwrap().symmetry_group();
    let all = images(&Cells::from_iter([(3, 1)]));
    for (name, members) in [
        ("D12", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11][..]),
        ("C6", &[0, 1, 2, 3, 4, 5]),
        ("D6", &[0, 2, 4, 6, 8, 10]),
        ("D4_x", &[0, 3, 6, 9]),
    ] {
        let cells = members.iter().flat_map(|&at| all[at].clone()).collect();
        assert_eq!(group("B/S0123456H", &cells), Some(name));
    }
    let arms = images(&Cells::from_iter([(1, 0), (3, 1)]));
    let arms = [0, 2, 4].iter().flat_map(|&at| arms[at].clone()).collect();
    assert_eq!(group("B/S0123456H", &arms), Some("C3"));
    // Each cell copies its eastern neighbour, so only the mirror along that line is left.
    assert_eq!(
        group("MAPDw8PDw8PDw8PDw8PDw8PDw", &cells("o")),
        Some("D2_x")
    );
}

#[test]
fn collisions_are_distinct_under_all_twelve() {
    let rule: Rule = "B24/S245H".parse().unwrap();
    let at_contact = |ship: &Pattern| {
        let all = collisions(ship, ship, &rule, 0).unwrap();
        let touches = all.iter().map(|one| {
            let start = one.start().cells().map(Into::into).collect();
            let cells = oracle::advance(&rule, Topology::plane(), &start, one.contact());
            images(&cells).iter().map(normalized).min()
        });
        let touches: BTreeSet<_> = touches.collect();
        assert_eq!(touches.len(), all.len());
        touches
    };
    let ship = Pattern::from_iter(cells(".oo oo. o.o"));
    let turned = images(&ship.cells().map(Into::into).collect()).swap_remove(1);
    let touches = at_contact(&ship);
    assert!(touches.len() > 10);
    assert_eq!(touches, at_contact(&turned.into_iter().collect()));
}
