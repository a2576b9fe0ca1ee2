//! A game's frame loop at 1920 x 1080, a cell to a pixel: take input, step, and fill the frame buffer.
//! A new soup starts when the last has settled.
//!
//! `main` stands in for a window library such as `minifb` or `softbuffer`, which would supply the
//! input and show the buffer.

use std::time::Instant;

use lifelike::{CycleDetector, Grid, Paste, Pattern, Point, Rect, Result, Rule, zoo};

/// Dead and alive, as `0x00RRGGBB`.
const PALETTE: [u32; 2] = [0x10_1820, 0xf2_aa4c];

enum Input {
    /// Drops a glider at the pointer.
    Click(Point),
    /// Clears the rectangle that was dragged out.
    Erase(Rect),
    Resize(u32, u32),
}

struct Game {
    grid: Grid,
    detector: CycleDetector,
    glider: Pattern,
    frame: Vec<u32>,
    /// How many soups have been shown, which is also the last one's seed.
    soups: u64,
}

impl Game {
    fn new(width: u32, height: u32) -> Result<Self> {
        let mut grid = Grid::torus(width, height, Rule::life())?;
        grid.fill_random(0.35, 1)?;
        Ok(Self {
            detector: CycleDetector::new(&grid)?,
            grid,
            glider: zoo::find("glider")?.pattern(),
            frame: vec![0; width as usize * height as usize],
            soups: 1,
        })
    }

    fn handle(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Click(at) => self
                .grid
                .paste_clipped(&(self.glider.clone() + at), Paste::Copy)?,
            Input::Erase(rect) => self.grid.fill_with(rect, |_| false)?,
            Input::Resize(width, height) => {
                self.grid.resize(width, height)?;
                self.frame.resize(width as usize * height as usize, 0);
            }
        }
        self.detector.reset(&self.grid);
        Ok(())
    }

    /// Allocates nothing.
    fn next_frame(&mut self) -> Result<&[u32]> {
        self.grid.step();
        if self.detector.observe(&self.grid).is_some() {
            self.soups += 1;
            self.grid.fill_random(0.35, self.soups)?;
            self.detector.reset(&self.grid);
        }
        self.grid.copy_to_pixels(&mut self.frame, &PALETTE)?;
        Ok(&self.frame)
    }
}

fn main() -> Result<()> {
    const FRAMES: u32 = 600;
    let mut game = Game::new(1280, 720)?;
    game.handle(Input::Resize(1920, 1080))?;
    game.handle(Input::Erase(Rect::from_corners((400, 300), (799, 599))))?;
    let start = Instant::now();
    for frame in 0..FRAMES {
        if frame % 60 == 0 {
            game.handle(Input::Click((600, 450).into()))?;
        }
        std::hint::black_box(game.next_frame()?);
    }
    let (each, population) = (start.elapsed() / FRAMES, game.grid.population());
    println!("{FRAMES} frames at {each:.2?} each, and {population} cells are alive");
    Ok(())
}

#[test]
fn frames_show_the_input_and_a_new_soup_follows_the_last() -> Result<()> {
    let mut game = Game::new(16, 16)?;
    game.handle(Input::Resize(1920, 1080))?;
    game.handle(Input::Erase(game.grid.rect()))?;
    game.handle(Input::Click((100, 50).into()))?;
    let frame = game.next_frame()?;
    assert_eq!(
        frame.iter().filter(|&&pixel| pixel == PALETTE[1]).count(),
        5
    );
    assert_eq!(frame[53 * 1920 + 101], PALETTE[1]);

    game.handle(Input::Erase(game.grid.rect()))?;
    assert!(game.next_frame()?.contains(&PALETTE[1]));
    assert_eq!(game.soups, 2);
    Ok(())
}
