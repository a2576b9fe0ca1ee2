//! Translations and symmetries.

use lifelike_cells::{Pattern, Symmetry};
use lifelike_oracle::proptest_config;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::model::{
    Model, assert_matches, coordinate, corners, model, pattern, points, translated,
};

/// The model with its top-left at `(x, y)`, or as near as keeps it within `i64`.
fn placed(model: &Model, (x, y): (i128, i128)) -> Model {
    let [(left, top), (right, bottom)] = corners(model);
    let max = i128::from(i64::MAX);
    translated(
        model,
        (x - left).min(max - right),
        (y - top).min(max - bottom),
    )
}

pub(crate) fn image(symmetry: Symmetry, (x, y): (i128, i128)) -> (i128, i128) {
    match symmetry {
        Symmetry::Identity => (x, y),
        Symmetry::Rotate90 => (-y, x),
        Symmetry::Rotate180 => (-x, -y),
        Symmetry::Rotate270 => (y, -x),
        Symmetry::FlipLeftRight => (-x, y),
        Symmetry::FlipTopBottom => (x, -y),
        Symmetry::FlipDiagonal => (y, x),
        Symmetry::FlipAntidiagonal => (-y, -x),
        Symmetry::Rotate60 => (x - y, x),
        Symmetry::Rotate120 => (-y, x - y),
        Symmetry::Rotate240 => (y - x, -x),
        Symmetry::Rotate300 => (y, y - x),
        Symmetry::FlipHex0 => (x - y, -y),
        Symmetry::FlipHex30 => (x, x - y),
        Symmetry::FlipHex90 => (y - x, y),
        Symmetry::FlipHex120 => (-x, y - x),
        _ => unreachable!("the two grids have no other symmetry"),
    }
}

fn about_origin(model: &Model, symmetry: Symmetry) -> Model {
    model.iter().map(|&cell| image(symmetry, cell)).collect()
}

fn transformed(model: &Model, symmetry: Symmetry) -> Model {
    placed(&about_origin(model, symmetry), corners(model)[0])
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn translation_is_exact_or_refused(model in model(), dx in coordinate(), dy in coordinate()) {
        for (dx, dy) in [(dx, dy), (dx, 0), (0, dy)] {
            let expected = translated(&model, dx.into(), dy.into());
            match pattern(&model).translated(dx, dy) {
                Ok(moved) => {
                    assert_matches(&moved, &expected);
                    prop_assert_eq!(&(pattern(&model) + (dx, dy)), &moved);
                    prop_assert!(moved.same_shape(&pattern(&model)));
                }
                Err(_) => prop_assert_eq!(points(&expected), None),
            }
        }
    }

    #[test]
    fn normalizing_moves_the_corner_to_the_origin(model in model()) {
        assert_matches(&pattern(&model).normalized(), &placed(&model, (0, 0)));
    }

    #[test]
    fn symmetries_move_each_cell_as_their_formulas_say(model in model()) {
        let original = pattern(&model);
        for symmetry in Symmetry::ALL.into_iter().chain(Symmetry::HEXAGONAL) {
            let image = original.transformed(symmetry);
            if points(&transformed(&model, symmetry)).is_none() {
                prop_assert!(!symmetry.is_square());
                prop_assert_eq!(image.population(), original.population());
                continue;
            }
            assert_matches(&image, &transformed(&model, symmetry));
            prop_assert!(image.transformed(symmetry.inverse()).same_shape(&original));
        }
    }

    #[test]
    fn turning_about_the_origin_is_exact_or_refused(model in model(), symmetry in prop::sample::select([&Symmetry::ALL[..], &Symmetry::HEXAGONAL].concat())) {
        let expected = about_origin(&model, symmetry);
        match pattern(&model).transformed_about_origin(symmetry) {
            Ok(turned) => assert_matches(&turned, &expected),
            Err(_) => prop_assert_eq!(points(&expected), None),
        }
    }

    #[test]
    fn the_canonical_pattern_is_one_image_for_all(model in model(), symmetry in prop::sample::select(&Symmetry::ALL)) {
        let canonical = pattern(&model).canonical();
        let images = Symmetry::ALL.map(|each| placed(&about_origin(&model, each), (0, 0)));
        prop_assert!(images.iter().any(|image| pattern(image) == canonical));
        prop_assert!(canonical.bounding_box().is_none_or(|bounds| bounds.width() >= bounds.height()));
        prop_assert_eq!(pattern(&placed(&about_origin(&model, symmetry), (-70, 3))).canonical(), canonical);
    }

    #[test]
    fn same_shape_notices_one_missing_cell(model in model(), pick in any::<Index>()) {
        prop_assume!(!model.is_empty());
        let whole = pattern(&model);
        let mut holed = whole.clone();
        holed.set(*pick.get(&points(&model).unwrap()), false);
        prop_assert!(!whole.same_shape(&holed.normalized()) && !holed.same_shape(&whole));
    }
}

#[test]
fn each_symmetry_looks_like_its_name() {
    let hook = Pattern::from([(0, 0), (1, 0), (2, 0), (2, 1)]);
    for (symmetry, picture) in [
        (Symmetry::Identity, "OOO\n..O"),
        (Symmetry::Rotate90, ".O\n.O\nOO"),
        (Symmetry::Rotate180, "O..\nOOO"),
        (Symmetry::Rotate270, "OO\nO.\nO."),
        (Symmetry::FlipLeftRight, "OOO\nO.."),
        (Symmetry::FlipTopBottom, "..O\nOOO"),
        (Symmetry::FlipDiagonal, "O.\nO.\nOO"),
        (Symmetry::FlipAntidiagonal, "OO\n.O\n.O"),
    ] {
        assert_eq!(
            hook.transformed(symmetry).to_string(),
            picture,
            "{symmetry:?}"
        );
    }
}

#[test]
fn a_pattern_may_span_the_whole_plane() {
    let (min, max) = (i64::MIN, i64::MAX);
    let corners = Pattern::from([(min, min), (max, min), (max, max)]);
    assert_eq!(corners.normalized(), corners);
    let turned = Pattern::from([(max, min), (max, max), (min, max)]);
    assert_eq!(corners.transformed(Symmetry::Rotate90), turned);
    assert!(corners.translated(1, 0).is_err() && corners.translated(0, -1).is_err());
}

#[test]
fn same_shape_compares_cells_further_apart_than_any_translation() {
    let (west, east) = (
        Pattern::from([(i64::MIN, 0)]),
        Pattern::from([(i64::MAX, 0)]),
    );
    assert!(west.same_shape(&east) && east.same_shape(&west));
}
