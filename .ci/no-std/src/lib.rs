//! A `no_std` user of the facade. It has its own panic handler, so it fails to build if anything
//! links `std`. Built for WebAssembly, it also tests the kernel there.

#![no_std]

#[path = "../../../crates/lifelike/examples/led_board/board.rs"]
mod board;

use core::panic::PanicInfo;

use lifelike::{Grid, Kind, Result, Rule, period_and_shift, rle, zoo};

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn halt(_: &PanicInfo) -> ! {
    #[cfg(target_arch = "wasm32")]
    core::arch::wasm32::unreachable();
    #[cfg(not(target_arch = "wasm32"))]
    loop {
        core::hint::spin_loop();
    }
}

/// Counts the cells that the kernel steps differently from the rule, over many rules and sizes.
/// Any other fault traps.
#[unsafe(no_mangle)]
pub extern "C" fn count_wrong_cells() -> u32 {
    follow_a_glider().expect("the zoo, RLE and analysis work");
    light_a_board().expect("the LED example works");
    compare_soups().expect("the rules and sizes are valid")
}

fn follow_a_glider() -> Result<()> {
    let mut grid = Grid::torus(24, 24, Rule::life())?;
    grid.place(&zoo::find("glider")?.pattern(), (10, 10))?;
    let saved = rle::to_string(&grid.to_snapshot())?;
    let restored = Grid::from_snapshot(&rle::parse(&saved)?)?;
    assert_eq!(period_and_shift(&restored, 100)?.kind(), Kind::Spaceship);
    Ok(())
}

fn light_a_board() -> Result<()> {
    assert_ne!(board::Board::new()?.next_frame()?, board::Frame::default());
    Ok(())
}

fn compare_soups() -> Result<u32> {
    let mut wrong = 0;
    for rule in ["B3/S23", "B36/S23", "B1357/S02468", "B02468/S1357"] {
        let rule: Rule = rule.parse()?;
        for width in [1, 2, 63, 64, 65, 127, 128, 129, 255, 256, 257, 512, 1025] {
            for height in [1, 2, 3, 37] {
                for mut grid in [
                    Grid::torus(width, height, rule.clone())?,
                    Grid::boxed(width, height, rule.clone())?,
                ] {
                    grid.fill_random(0.5, u64::from(width * height))?;
                    for _ in 0..3 {
                        wrong += step_and_compare(&mut grid);
                    }
                }
            }
        }
    }
    Ok(wrong)
}

fn step_and_compare(grid: &mut Grid) -> u32 {
    let before = grid.clone();
    grid.step();
    let mut wrong = 0;
    for y in 0..grid.height() {
        for x in 0..grid.width() {
            let cell = (x, y);
            let neighbors = before.neighbor_count(cell);
            let expected = before.rule().next(before.get(cell), neighbors);
            wrong += u32::from(Some(grid.get(cell)) != expected);
        }
    }
    wrong
}
