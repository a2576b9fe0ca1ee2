//! What the writer puts out.

use lifelike_patterns::{Pattern, Rule, RuleSpec, Snapshot, WriteError, rle};

use crate::{cells, read};

#[test]
fn canonical_files_come_back_unchanged() {
    for text in [
        "x = 0, y = 0, rule = B3/S23\n!\n",
        "#N Name\n#O Author\n#C one\n#C\n#C  two\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n",
        "x = 1000, y = 13, rule = B3/S23\n1000o12$63b66o!\n",
        "#CXRLE Pos=0,0 Gen=18446744073709551616\nx = 1, y = 1, rule = B3/S23\no!\n",
        "x = 3, y = 1, rule = B3/S23:T8,6\n3o!\n",
        "#CXRLE Pos=-4,-3\nx = 3, y = 1, rule = B3/S23:P8,6\n3o!\n",
        "#CXRLE Pos=-9223372036854775808,-9223372036854775808\n\
         x = 18446744073709551616, y = 18446744073709551616, rule = B3/S23\n\
         o18446744073709551615$18446744073709551615bo!\n",
    ] {
        assert_eq!(rle::to_string(&read(text)).unwrap(), text);
    }
}

#[test]
fn lines_break_between_items() {
    let text = rle::to_string(&read(&format!("{}o100bo!", "ob".repeat(34)))).unwrap();
    let expected = format!(
        "x = 170, y = 1, rule = B3/S23\n{}o\n100bo!\n",
        "ob".repeat(34)
    );
    assert_eq!(text, expected);
}

#[test]
fn notes_never_become_cells() {
    let snapshot = read("o!")
        .with_name("a\r\nx = 9, y = 9\n9o!")
        .with_author("b\r9o!\u{2028}\u{1b}")
        .with_comments(["XRLE Pos=5,5\r\nx = 9, y = 9\r9o!"]);
    let text = rle::to_string(&snapshot).unwrap();
    let expected = "#N a x = 9, y = 9 9o!\n#O b 9o!\n#C XRLE Pos=5,5\n#C x = 9, y = 9\n#C 9o!\n\
                    x = 1, y = 1, rule = B3/S23\no!\n";
    assert_eq!(text, expected);
    assert_eq!(cells(&read(&text)), [(0, 0)]);
}

#[test]
fn a_note_too_long_for_golly_is_split() {
    let comment = "é9o".repeat(10_000);
    let text = rle::to_string(&read("o!").with_comments([&comment])).unwrap();
    assert!(text.lines().all(|line| line.len() < 10_000));
    assert_eq!(read(&text).comments().concat(), comment);
}

#[test]
fn cells_outside_the_grid_are_refused() {
    let pattern: Pattern = [(8, 0)].into_iter().collect();
    let spec: RuleSpec = "B3/S23:T8,8".parse().unwrap();
    let written = rle::to_string(&Snapshot::new(pattern.clone(), spec));
    assert!(matches!(written, Err(WriteError::OutsideGrid { .. })));
    assert!(rle::to_string(&Snapshot::new(pattern, Rule::life())).is_ok());
}
