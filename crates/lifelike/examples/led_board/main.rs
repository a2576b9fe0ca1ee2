//! Life on a board of 32 x 8 LEDs, without `std`:
//! `cargo run -p lifelike --no-default-features --example led_board`.
//!
//! `board.rs` is what would run on the device. This file stands in for its timer and its LEDs.

#![no_std]

extern crate std;

mod board;

use core::time::Duration;
use std::{print, println, thread::sleep};

use board::{Board, Frame, WIDTH};

fn main() -> lifelike::Result<()> {
    let mut board = Board::new()?;
    for _ in 0..300 {
        show(&board.next_frame()?);
        println!("Soup {}", board.soups);
        sleep(Duration::from_millis(40));
    }
    Ok(())
}

fn show(frame: &Frame) {
    print!("\x1b[H\x1b[J");
    for row in frame.chunks(WIDTH / 8) {
        for x in 0..WIDTH {
            let is_lit = row[x / 8] & 0x80 >> (x % 8) != 0;
            print!("{} ", if is_lit { '●' } else { '·' });
        }
        println!();
    }
}

#[test]
fn the_board_follows_life_until_it_starts_a_new_soup() -> lifelike::Result<()> {
    let mut board = Board::new()?;
    let mut model = lifelike::Grid::torus(32, 8, lifelike::Rule::life())?;
    let mut expected = Frame::default();
    for _ in 0..2000 {
        let (soups, frame) = (board.soups, board.next_frame()?);
        model.step();
        if board.soups != soups {
            let has_settled = model.is_empty() || lifelike::period_and_shift(&model, 1000).is_ok();
            assert!(has_settled, "soup {soups} was cut short");
            model.fill_random(0.35, board.soups)?;
        }
        model.copy_to_bits(&mut expected)?;
        assert_eq!(frame, expected);
    }
    assert!(board.soups > 3);
    Ok(())
}
