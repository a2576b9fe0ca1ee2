//! Boards and coordinates as people type, print and save them, and dblife and Xlife.

use lifelike_cells::Rect;
use lifelike_oracle::proptest_config;
use lifelike_patterns::file::{self, Format, Limits, Reader};
use lifelike_patterns::{ParseErrorKind, Pattern, Rule, Snapshot};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::cells;

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

#[track_caller]
fn parse(text: &str) -> Snapshot {
    file::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn under(rule: &str) -> Reader {
    Reader::new().with_rule(rule.parse().unwrap())
}

#[test]
fn a_glider_is_read_in_any_layout() {
    for text in [
        "board = np.array([\n  [0, 1, 0],  # top\n  [0, 0, 1],\n  [1, 1, 1],\n], dtype=np.uint8)",
        "x = [[0,1,0],[0,0,1],[1,1,1]]",
        "```python\n[[0,1,0],\n [0,0,1],\n [1,1,1]]\n```",
        "[[0 1\n  0]\n [0 0\n  1]\n [1 1\n  1]]",
        "[0 1 0; 0 0 1; 1 1 1]",
        "[\".#.\", \"..#\", \"###\"]",
        "[['.', 'O', '.'], ['.', '.', 'O'], ['O', 'O', 'O']]",
        "[[' ', '#', ' '], [' ', ' ', '#'], ['#', '#', '#']]",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1",
        "a,c,d\n0,1,0\n0,0,1\n1,1,1",
        "My board,,\n,x,\n,,x\nx,x,x",
        "\t1\t\n\t\t1\n1\t1\t1",
        "0,1,0,\n\n0,0,1,\n\n1,1,1,",
        ",0,1,2,\n0,0,1,0,\n1,0,0,1,\n2,1,1,1,",
        "0 255 0\n0 0 255\n255 255 255",
        "(0.0e+00+0.0e+00j) (1.0e+00+0.0e+00j) (0.0e+00+0.0e+00j)\n0 0 1\n1 1 1",
        "P1 # a glider\n3 3\n0100\n01111",
        "3\n3\n010\n001\n111",
        "3x3\n.#.\n..#\n###",
        "3 3\nbob\nbbo\nooo",
        "# a glider\n. # .\n. . #\n# # #",
        "# ----\n.O\n..O\nOOO",
        ".0.\n..0\n000",
        "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        "row;col\n0;1\n1;2\n2;0\n2;1\n2;2",
        "# y x\n0.0 1.0\n1.0 2.0\n2.0 0.0\n2.0 1.0\n2.0 2.0",
        ",y,x\n0,0,1\n1,1,2\n2,2,0\n3,2,1\n4,2,2",
        "   x  y\n0  1  0\n1  2  1\n2  0  2\n3  1  2\n4  2  2",
        "x,y,alive\n0,0,0\n1,0,1\n2,1,1\n0,2,1\n1,2,1\n2,2,1",
        "5\n1 0\n2 1\n0 2\n1 2\n2 2",
        "{(1, 0), (2, 1), (0, 2), (1, 2), (np.int64(2), np.int64(2))}",
        "[[1,0],[2,1],[0,2],[1,2],[2,2]]",
        "! dblife\n1k1h@!\n.O\n2.O\n3O",
        "#R 1 1\n0 -1\n1 0\n#P 0 2\n***",
        "#A\n1 0\n2 1\n#P 0 2\n0 0\n1 0\n2 0",
        "rule = B3/S23, x = 3, y = 3\nbo$2bo$3o!",
        "y = 3, x = 3\nbo$2bo$3o!",
        "x = 3\ny = 3\nrule = B3/S23\nbo$2bo$3o!",
        "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
        "+---+\n| # |\n|  #|\n|###|\n+---+",
        "+-+-+-+\n| |X| |\n+-+-+-+\n| | |X|\n+-+-+-+\n|X|X|X|\n+-+-+-+",
        "\".#.\",\n\"..#\",\n\"###\"",
        "0 1 0;\n0 0 1;\n1 1 1",
        "Glider\n------\n0 1 0\n0 0 1\n1 1 1",
        "Glider\n======\n.#.\n..#\n###",
        "#\n# a glider\n#\n.#.\n..#\n###",
        "# a glider\n########\n.O.\n..O\nOOO",
        ".#.\n\n..#\n\n###",
        ",x,\n,,X\nX,x,X",
        "Unnamed: 0,0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        ",c0,c1,c2\nr0,0,1,0\nr1,0,0,1\nr2,1,1,1",
        "My board,,,\n,,,\n,0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "My cells,\n,\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        "Row Index,Column Index\n0,1\n1,2\n2,0\n2,1\n2,2",
        "3 rows, 3 columns\n0 1 0\n0 0 1\n1 1 1",
        "#10,10\n0,1,0\n0,0,1\n1,1,1",
        "# not on y = x\n1 0\n2 1\n0 2\n1 2\n2 2",
        "ypos xpos\n0 1\n1 2\n2 0\n2 1\n2 2",
        "# live cells as (row, col)\n0 1\n1 2\n2 0\n2 1\n2 2",
        "x,y,alive\n0,0,no\n1,0,yes\n2,1,yes\n0,2,yes\n1,2,yes\n2,2,yes",
    ] {
        assert_eq!(cells(&parse(text)), GLIDER, "{text:?}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, line, cause) in [
        ("[[0 1 ... 0]\n [0 0 ... 1]]", 1, "`...`"),
        ("[[0 1 0]\n ...\n [0 0 1]]", 2, "`...`"),
        ("   0  1  ...  99\n0  0  1  ...  0", 1, "`...`"),
        ("[[0, 1, 0], [0, 0, 1]", 1, "cut off"),
        ("[[0, 1, 0], [0, 0", 1, "cut off"),
        ("[[[0 1 0]]\n\n [[0 0 1]]]", 3, "second board"),
        ("0 1 0\n0 1 0\n\n1 1 1", 4, "two boards"),
        ("0 1 0\n0 1\n1 1 1", 2, "as long as the first"),
        ("0 1 0\n0 2 0", 2, "0 or 1"),
        ("0 1 0\n0 0.5 0", 2, "whole numbers"),
        ("0 1 0\n0 l 0", 2, "'l'"),
        ("none,0\n2,1\n0,2", 1, "'n'"),
        ("0 1\n1 1", 1, "header `x,y`"),
        ("XOX\nOXO", 1, "could be the live one"),
        ("  #\n    #\n# # #", 1, "every second column"),
        ("  ██\n    ██\n██████", 1, "doubled"),
        (".Oo\n.Oo", 1, "dying"),
        ("4 4\n010\n001\n111", 1, "size"),
        ("P1\n3 3\n010", 3, "fewer pixels"),
        ("P4\n3 3\n@", 1, "Netpbm"),
        (
            "rule  B3/S23\ngeneration  0\npopulation  5",
            3,
            "no picture",
        ),
        ("Dear Bob,\nsee you at 10.\n", 1, "not a pattern"),
        ("Notes\n-----\nBuy milk.", 1, "not a pattern"),
        ("name,age\nAnn,31\nBob,45", 2, "expected a cell"),
        ("42", 1, "not a pattern"),
        ("o*o\noo*\n***", 1, "could be the live one"),
        ("#N/A,1,0\n0,0,1\n1,1,1", 1, "'#'"),
        ("x,y\n1,0\n#DIV/0!,1\n0,2", 3, "'#'"),
        ("#.#\n#l#\n###", 2, "'l'"),
        ("# . #\n# o #\n. . .", 2, "'o'"),
        (".#.\n..#\n\n#.#\n.##", 4, "two boards"),
        ("0,1,0\n0 0,1", 2, "same separator"),
        ("x,y\n1,0,1\n2,1,1\n0,2,1", 2, "no pair"),
        ("x,y,gen\n1,0,0\n0,1,1", 2, "other columns"),
        ("10 10\n1 0\n2 1\n0 2", 1, "board's size"),
        ("[{\"x\": 1, \"y\": 0}]", 1, "JSON objects"),
        ("x = 3, y = 3\n.O.\n..O\nOOO", 2, "remove that line"),
    ] {
        let error = file::parse(text).expect_err(text);
        assert_eq!(error.line(), Some(line), "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_row_of_hashes_above_a_comment_is_still_a_row() {
    assert_eq!(parse("###\n# the middle\n#..\n.#.").population(), 5);
}

#[test]
fn a_small_o_is_dying_under_a_rule_with_such_cells() {
    let states = |rule| under(rule).parse(".Oo").map(|cells| cells.max_state());
    assert_eq!((states("B3/S23"), states("/2/3")), (Ok(1), Ok(2)));
    let error = states("345/2/4").unwrap_err();
    assert!(error.to_string().contains("several dying states"));
}

#[test]
fn counts_are_checked_before_they_are_drawn() {
    let error = file::parse("!\n999999999O\n999999999O").unwrap_err();
    assert!(matches!(error.kind(), ParseErrorKind::TooManyCells { .. }));
    let row = parse("!\n60.200O");
    assert_eq!(row.bounding_box().unwrap(), Rect::new((60, 0), 200, 1));
    assert_eq!(row.population(), 200);
    assert!(file::parse_within("1,1,1", Limits::new().with_live_cells(2)).is_err());
}

/// The board in each layout that shows all of its rectangle.
fn layouts(board: &[Vec<bool>]) -> Vec<String> {
    let (width, height) = (board[0].len(), board.len());
    let rows = |symbols: [&'static str; 2], gap: &'static str| {
        board.iter().map(move |row| {
            let cells: Vec<_> = row.iter().map(|&c| symbols[usize::from(c)]).collect();
            cells.join(gap)
        })
    };
    let lines = |symbols, gap| rows(symbols, gap).map(|row| row + "\n").collect::<String>();
    let mut texts = Vec::new();
    for symbols in [
        ["0", "1"],
        [".", "O"],
        [".", "#"],
        ["-", "X"],
        ["-", "#"],
        ["_", "*"],
        ["□", "■"],
        ["·", "●"],
        ["⬜\u{fe0f}", "⬛\u{fe0f}"],
        ["⬛", "🟩"],
    ] {
        for gap in ["", " ", ",", "\t", "|"] {
            let text = lines(symbols, gap);
            texts.push(rows(symbols, gap).map(|row| format!("|{row}|\n")).collect());
            texts.push(format!("Generation 7:\n{height} {width}\n{text}"));
            texts.push(text);
        }
    }
    for symbols in [
        ["0", "1"],
        ["0.", "1."],
        ["0.000e+00", "1.000e+00"],
        ["False", "True"],
    ] {
        for gap in [" ", ",", ", ", ";", "\t"] {
            let labels: Vec<_> = (0..width).map(|x| x.to_string()).collect();
            let (header, text) = (labels.join(gap), lines(symbols, gap));
            let indexed = rows(symbols, gap).enumerate();
            let indexed: String = indexed.map(|(y, row)| format!("{y}{gap}{row}\n")).collect();
            texts.push(format!("{gap}{header}\n{indexed}"));
            texts.extend([format!("{header}\n{text}"), indexed, text]);
        }
        for (gap, between) in [(" ", "\n "), (", ", ", "), (", ", ",\n       ")] {
            let lists: Vec<_> = rows(symbols, gap).map(|row| format!("[{row}]")).collect();
            let list = lists.join(between);
            texts.extend([format!("[{list}]"), format!("array([{list}], dtype=int8)")]);
        }
    }
    texts.extend([
        lines(["0,00", "1,00"], ";"),
        lines(["\"0,0\"", "\"1,0\""], ","),
        lines(["FALSE", "TRUE"], ";").replace('\n', "\r\n"),
        lines(["", "1"], ","),
        format!("P1\n{width} {height}\n{}", lines(["0", "1"], " ")),
    ]);
    texts
}

proptest! {
    #![proptest_config(proptest_config(100))]

    #[test]
    fn a_board_reads_back_from_every_layout(
        mut board in (3..70_usize).prop_flat_map(|width| vec(vec(any::<bool>(), width), 3..6)),
    ) {
        // A picture needs both of its symbols to show which is alive.
        board[1][..2].copy_from_slice(&[true, false]);
        let rows = board.iter().zip(0..);
        let live = rows.flat_map(|(row, y)| (0..).zip(row).filter(|c| *c.1).map(move |c| (c.0, y)));
        let live: Vec<(i64, i64)> = live.collect();
        let rect = Rect::new((0, 0), board[0].len() as u64, board.len() as u64);
        for text in layouts(&board) {
            let snapshot = parse(&text);
            prop_assert_eq!(&cells(&snapshot), &live, "{}", text);
            prop_assert_eq!(snapshot.board(), rect, "{}", text);
        }
    }

    #[test]
    fn a_jumble_of_marks_is_read_or_refused_at_one_of_its_lines(
        texts in vec(
            r#"([01.O#X, ]{1,3}|\n|\n|[|\[\]"';\t!é⬜]|\[ \]|\+-\+|---|x,y|#N/A|Title|x = 3|y = 2){1,14}"#,
            100,
        ),
    ) {
        for text in texts {
            let line = file::parse(&text).err().and_then(|error| error.line());
            prop_assert!(line <= Some(text.split('\n').count()), "{:?}", text);
        }
    }

    #[test]
    fn csv_reads_back_with_its_states(
        states in prop_oneof![Just(2), Just(3), Just(5), 2..=256_u16],
        cells in vec(((0..5_i64, 0..5_i64), any::<u16>()), 0..20),
    ) {
        let rule: Rule = format!("23/3/{states}").parse().unwrap();
        let pattern = Pattern::from_states(cells.iter().map(|&(at, s)| (at, (s % states) as u8)));
        let board = Rect::from_corners((0, 0), (0, 0));
        let snapshot = Snapshot::new(pattern, rule.clone()).with_board(Some(board));
        let text = file::to_string(&snapshot, Format::Csv).unwrap();
        prop_assert_eq!(Reader::new().with_rule(rule).parse(&text), Ok(snapshot), "{}", text);
    }
}
