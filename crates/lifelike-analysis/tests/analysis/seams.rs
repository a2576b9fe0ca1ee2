//! A grid's pattern has the code of the same object on the plane, or none.

use lifelike_analysis::{AnalysisError, apgcode, identify};

use crate::{grid, picture};

#[test]
fn an_object_has_its_code_across_any_seam() {
    let objects = [
        ("oo oo", "xs4_33"),
        ("oo. o.o .o.", "xs5_253"),
        ("ooo", "xp2_7"),
    ];
    for topology in [
        "T9,8", "T9+1,8", "T9,8-3", "K9*,8", "K10*+1,8", "K9,8*", "C9,8",
    ] {
        for corner in [(3, 3), (-1, 3), (3, -1), (-1, -1)] {
            // A cross-surface's corners are not flat.
            if (topology, corner) == ("C9,8", (-1, -1)) {
                continue;
            }
            for (rows, code) in objects {
                let grid = grid(&format!("Life:{topology}"), picture(rows, corner));
                let found = apgcode(&grid, 100);
                assert_eq!(found.as_deref(), Ok(code), "{topology} {corner:?}");
                assert_eq!(identify(&grid, 100).unwrap().apgcode(), Some(code));
            }
        }
    }
    let glider = grid("Life:T9,8", picture(".o. ..o ooo", (-1, -1)));
    assert_eq!(apgcode(&glider, 100).unwrap(), "xq4_153");
}

#[test]
fn what_the_grid_changes_has_no_code() {
    let on_an_edge = grid("Life:P8,8", picture("ooo", (2, 0)));
    assert!(matches!(
        apgcode(&on_an_edge, 100),
        Err(AnalysisError::Cycle(_))
    ));
    let stripes = grid("Life:T3,2", picture("ooo", (0, 0)));
    assert!(apgcode(&stripes, 100).is_err());
    assert_eq!(identify(&stripes, 100).unwrap().apgcode(), None);
}
