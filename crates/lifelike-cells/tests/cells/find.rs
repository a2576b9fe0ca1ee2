//! Finding and replacing, against a search that tries every position cell by cell.

use std::collections::BTreeMap;

use lifelike_cells::{Pattern, PatternError, Point, Rect, Symmetry, Template};
use lifelike_oracle::proptest_config;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::motion::image;

type Map = BTreeMap<Point, u8>;

fn mapped(pattern: &Pattern, symmetry: Symmetry, offset: Point) -> Map {
    let map = |(cell, state): (Point, u8)| {
        let (x, y) = image(symmetry, (cell.x.into(), cell.y.into()));
        (offset + (x as i64, y as i64), state)
    };
    pattern.states().map(map).collect()
}

/// Each match's cells, symmetry, phase and offset.
fn search(
    scene: &Pattern,
    phases: &[Pattern],
    dead: Option<&Pattern>,
    symmetries: &[Symmetry],
) -> Vec<(Map, Symmetry, usize, Point)> {
    let mut found: Vec<(Map, _, _, _)> = Vec::new();
    for cell in scene {
        for &symmetry in symmetries {
            for (index, phase) in phases.iter().enumerate() {
                let Some((first, _)) = mapped(phase, symmetry, Point::ORIGIN).pop_first() else {
                    continue;
                };
                let live = mapped(phase, symmetry, cell - first);
                if live.iter().any(|(&at, &state)| scene.state(at) != state) {
                    continue;
                }
                let around = |at| Rect::from_corners(at, at).expanded(1).points();
                let halo: Pattern = phase.cells().flat_map(around).collect();
                let dead = mapped(dead.unwrap_or(&halo), symmetry, cell - first);
                if dead
                    .keys()
                    .all(|at| live.contains_key(at) || !scene.get(*at))
                    && found.iter().all(|earlier| earlier.0 != live)
                {
                    found.push((live, symmetry, index, cell - first));
                }
            }
        }
    }
    found
}

/// A few cells, some dying, and at times one that is more than a word or a few rows away.
fn part() -> impl Strategy<Value = Pattern> {
    let point = prop_oneof![12 => (0..3_i64, 0..3_i64), 1 => (-140..140_i64, -6..6_i64)];
    let state = prop_oneof![8 => Just(1), 1 => 2..4_u8];
    vec((point, state), 0..5).prop_map(Pattern::from_states)
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn matches_and_replacements_are_those_of_a_plain_search(
        phases in vec(part(), 1..4),
        dead in prop::option::of(part()),
        any_orientation: bool,
        copies in vec((0..3_usize, 0..8_usize, prop_oneof![-9..9_i64, 55..70_i64], -9..9_i64), 0..12),
        with in part(),
    ) {
        let mut scene = Pattern::from_states(copies.into_iter().flat_map(|(phase, symmetry, x, y)| {
            mapped(&phases[phase % phases.len()], Symmetry::ALL[symmetry], Point::new(x, y))
        }));
        let mut template = Template::from_phases(&phases);
        if any_orientation {
            template = template.in_any_orientation();
        }
        if let Some(dead) = &dead {
            template = template.with_dead_cells(dead);
        }
        let symmetries = &Symmetry::ALL[..if any_orientation { 8 } else { 1 }];
        let expected = search(&scene, &phases, dead.as_ref(), symmetries);

        let found = scene.find(&template);
        prop_assert_eq!(found.len(), expected.len());
        for (found, (cells, symmetry, phase, _)) in found.iter().zip(&expected) {
            prop_assert_eq!(&found.cells().states().collect::<Map>(), cells);
            prop_assert_eq!((found.symmetry(), found.phase()), (*symmetry, *phase));
            prop_assert_eq!(&found.align(&phases[*phase])?, found.cells());
        }

        let (mut left, mut added, mut count) = (scene.states().collect::<Map>(), Map::new(), 0);
        for (cells, symmetry, _, offset) in expected {
            if cells.keys().all(|at| left.contains_key(at)) {
                left.retain(|at, _| !cells.contains_key(at));
                added.extend(mapped(&with, symmetry, offset));
                count += 1;
            }
        }
        prop_assert_eq!(scene.replace(&template, &with)?, count);
        prop_assert_eq!(scene, Pattern::from_states(left.into_iter().chain(added)));
    }
}

#[test]
fn a_glider_is_found_once_in_each_phase_and_orientation() {
    let phases = [
        "bo$2bo$3o!",
        "$obo$b2o$bo!",
        "$2bo$obo$b2o!",
        "$bo$2b2o$b2o!",
    ];
    let phases = phases.map(|text| text.parse::<Pattern>().unwrap());
    let template = Template::from_phases(&phases).in_any_orientation();
    for (index, phase) in phases.iter().enumerate() {
        for (turns, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            let scene = phase.transformed(symmetry).normalized() + (62, -1);
            let [found] = &scene.find(&template)[..] else {
                panic!("phase {index}, {symmetry:?}");
            };
            assert_eq!((found.cells(), found.position()), (&scene, (62, -1).into()));
            // A reflected glider is also a turned one, half a period later.
            match turns < 4 {
                true => assert_eq!((found.symmetry(), found.phase()), (symmetry, index)),
                false => assert_eq!(found.phase(), (index + 2) % 4),
            }
        }
    }
}

#[test]
fn matches_reach_the_corners_of_the_plane() {
    let (min, max) = (i64::MIN, i64::MAX);
    let corners = Pattern::from([(min, min), (max, min), (min, max), (max, max)]);
    let cell = Template::new(&[(min, max)].into()).in_any_orientation();
    let positions: Vec<_> = corners.find(&cell).iter().map(|at| at.position()).collect();
    assert!(corners.cells().eq(positions));

    // Columns don't wrap, so the two ends of a row are no domino.
    let domino = Template::new(&[(0, 0), (1, 0)].into()).with_dead_cells(&Pattern::new());
    assert_eq!(corners.find(&domino), []);
    assert_eq!(corners.find(&Template::new(&corners)).len(), 1);

    let mut scene = corners.clone();
    let refused = scene.replace(&cell, &[(min + 1, max)].into());
    assert_eq!((refused, scene), (Err(PatternError::OutOfRange), corners));
}
