//! A simulator of your own, on a plain array, that runs every family of rule on every surface.

use lifelike_rule::{RuleError, RuleSpec};

const SIDE: usize = 8;
type Board = [[u8; SIDE]; SIDE];

fn step(board: &Board, spec: &RuleSpec) -> Board {
    let state = |x, y| match spec.topology().resolve(x, y) {
        Some((x, y)) => board[y as usize][x as usize],
        None => 0,
    };
    let next = |x, y| spec.rule().next_state(|dx, dy| state(x + dx, y + dy));
    std::array::from_fn(|y| std::array::from_fn(|x| next(x as i64, y as i64)))
}

fn main() -> Result<(), RuleError> {
    let glider = [(1, 0, 1), (2, 1, 1), (0, 2, 1), (1, 2, 1), (2, 2, 1)];
    let brain_ship = [(0, 3, 2), (0, 4, 2), (1, 3, 1), (1, 4, 1)];
    for (text, cells, lap) in [
        ("Life:T8", &glider[..], 32),
        ("tlife:T8", &glider[..], 32),
        ("Brian's Brain:K8*", &brain_ship[..], 8),
    ] {
        let spec: RuleSpec = text.parse()?;
        let mut start = Board::default();
        for &(x, y, state) in cells {
            start[y][x] = state;
        }
        let end = (0..lap).fold(start, |board, _| step(&board, &spec));
        assert_eq!(end, start);
        println!(
            "{spec} ({}): back after {lap} generations",
            spec.rule().family()
        );
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
