//! Serde, in a format of text and in one of bytes.

use lifelike_grid::Grid;
use lifelike_oracle::proptest_config;
use proptest::prelude::*;

use crate::grids;

proptest! {
    #![proptest_config(proptest_config(150))]

    #[test]
    fn a_grid_comes_back(mut grid in grids(), generation: u64) {
        grid.set_generation(generation);
        let from_text: Grid = serde_json::from_str(&serde_json::to_string(&grid).unwrap()).unwrap();
        let from_bytes: Grid = postcard::from_bytes(&postcard::to_allocvec(&grid).unwrap()).unwrap();
        for copy in [from_text, from_bytes] {
            prop_assert_eq!((&copy, copy.generation()), (&grid, generation));
        }
    }
}

#[test]
fn the_stored_form_never_changes() {
    let text = r#"{"rule":"B3/S23:T8,3","generation":0,"cells":"QCDg"}"#;
    let grid: Grid = serde_json::from_str(text).unwrap();
    assert_eq!(grid.to_string(), ".O......\n..O.....\nOOO.....");
    assert_eq!(serde_json::to_string(&grid).unwrap(), text);
    assert_eq!(
        postcard::to_allocvec(&grid).unwrap(),
        b"\x0bB3/S23:T8,3\x00\x03\x40\x20\xe0"
    );
}

#[test]
fn damage_is_refused_with_its_cause() {
    for (rule, cells, cause) in [
        ("B3/S23", "", "needs a width and a height"),
        (
            "B3/S23:T8,4",
            "QCDg",
            "have 3 bytes, but the grid B3/S23:T8,4 takes 4",
        ),
        ("B3/S23:T1000000000,1000000000", "QCDg", "have 3 bytes"),
        ("B3/S23:T8,3", "QC!g", "not base64"),
        ("B3/S23:T2,3", "QCDg", "past the end of its row"),
        // An age without a cell, and state 4 of a rule with states 0 to 3.
        ("/2/3:T8,1", "AIA=", "no state of the rule"),
        ("/2/4:T8,1", "gICA", "no state of the rule"),
        ("B3/S23:T8,3", r#"QCDg","generaton":"1"#, "unknown field"),
    ] {
        let text = format!(r#"{{"rule":"{rule}","cells":"{cells}"}}"#);
        let error = serde_json::from_str::<Grid>(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
