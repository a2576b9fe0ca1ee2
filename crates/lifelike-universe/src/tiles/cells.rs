//! The present generation of a lattice, in the plane's coordinates.

use lifelike_cells::words::Word;
use lifelike_cells::{Point, Rect};
use lifelike_kernel::Kernel;
use lifelike_kernel::tile::{SIDE, STRIDE, Tile};

use super::lattice::{Lattice, TilePosition};

const WIDTH: i64 = SIDE as i64;

/// Some cells in one row of one tile.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub(super) position: TilePosition,
    pub(super) row: usize,
    pub(super) bits: u32,
}

impl Lattice {
    /// How far right and down the present lattice is shifted, in cells.
    fn offset(&self) -> i64 {
        self.parity as i64 * i64::from(STRIDE)
    }

    /// Plane 0: the cells that aren't in state 0.
    pub(super) fn tile(&self, number: u32) -> &Tile {
        self.plane(number, 0)
    }

    fn plane(&self, number: u32, plane: usize) -> &Tile {
        &self.cells[self.parity as usize][number as usize * self.planes + plane]
    }

    fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.cells[self.parity as usize].iter().step_by(self.planes)
    }

    /// Cuts words at the tiles' edges.
    pub(super) fn pieces<W: Iterator<Item = Word>>(
        &self,
        words: W,
    ) -> impl Iterator<Item = Piece> + use<W> {
        let offset = self.offset();
        words.flat_map(move |Word { x, y, bits }| {
            // Saturating is harmless: no tile can exist that far out.
            let (x, y) = (x.saturating_sub(offset), y.saturating_sub(offset));
            let (column, line, row) = (
                x.div_euclid(WIDTH),
                y.div_euclid(WIDTH),
                y.rem_euclid(WIDTH) as usize,
            );
            let spread = u128::from(bits) << x.rem_euclid(WIDTH);
            (0..4)
                .map(move |i| Piece {
                    position: (column + i, line),
                    row,
                    bits: (spread >> (WIDTH * i)) as u32 & 0xff_ffff,
                })
                .filter(|piece| piece.bits != 0)
        })
    }

    pub(super) fn state(&self, Point { x, y }: Point) -> u8 {
        let piece = self.pieces([Word { x, y, bits: 1 }].into_iter()).next();
        piece.map_or(
            0,
            |Piece {
                 position,
                 row,
                 bits,
             }| {
                let number = self.find(position);
                let bit = |plane| u8::from(self.plane(number, plane).row(row) & bits != 0);
                bit(0) + (1..self.planes).rfold(0, |age, plane| age << 1 | bit(plane))
            },
        )
    }

    pub(super) fn population(&self, kernel: &Kernel) -> u64 {
        kernel.tiles_population(&self.cells[self.parity as usize], self.planes)
    }

    /// The square of an existing tile.
    pub(super) fn area(&self, number: u32) -> Rect {
        self.square(self.positions[number as usize].unwrap_or_default())
    }

    fn square(&self, (column, line): TilePosition) -> Rect {
        let (x, y) = (column * WIDTH + self.offset(), line * WIDTH + self.offset());
        Rect::from_corners((x, y), (x + WIDTH - 1, y + WIDTH - 1))
    }

    pub(super) fn words(&self, number: u32, plane: usize) -> impl Iterator<Item = Word> {
        let (Point { x, y }, tile) = (self.area(number).top_left(), self.plane(number, plane));
        tile.rows().map(move |(bits, row)| Word {
            x,
            y: y + row as i64,
            bits: bits.into(),
        })
    }

    /// All of a plane's cells in reading order. Neighbouring words then merge as they are collected,
    /// which takes a third of the memory.
    pub(super) fn words_by_row(&self, plane: usize) -> impl Iterator<Item = Word> {
        let corner = |number| (self.area(number).top_left(), number);
        let mut tiles: Vec<_> = self.occupied().map(corner).collect();
        tiles.sort_unstable_by_key(|&(corner, _)| (corner.y, corner.x));
        let mut start = 0;
        let bands = std::iter::from_fn(move || {
            let band = tiles[start..].chunk_by(|a, b| a.0.y == b.0.y).next()?;
            start += band.len();
            // Writing every row, and keeping it only if it has a cell, takes no branch.
            let (mut words, mut len) = (
                vec![
                    Word {
                        x: 0,
                        y: 0,
                        bits: 0
                    };
                    SIDE * band.len() + 1
                ],
                0,
            );
            for row in 0..WIDTH {
                for &(Point { x, y }, number) in band {
                    let bits = self.plane(number, plane).row(row as usize).into();
                    words[len] = Word {
                        x,
                        y: y + row,
                        bits,
                    };
                    len += usize::from(bits != 0);
                }
            }
            words.truncate(len);
            Some(words)
        });
        bands.flatten()
    }

    /// The numbers of the tiles that hold a cell.
    pub(super) fn occupied(&self) -> impl Iterator<Item = u32> {
        (0..self.slots() as u32).filter(|&number| !self.tile(number).is_empty())
    }

    /// The occupied tiles that meet `window`, by look-up or by scan, whichever is less work.
    pub(super) fn occupied_in(&self, window: Rect) -> impl Iterator<Item = u32> {
        let index = |at: i64| at.saturating_sub(self.offset()).div_euclid(WIDTH);
        let columns = index(window.left())..index(window.right()) + 1;
        let lines = index(window.top())..index(window.bottom()) + 1;
        let look_up = (columns.end - columns.start).saturating_mul(lines.end - lines.start)
            < self.len() as i64;
        let found = look_up
            .then(|| lines.flat_map(move |y| columns.clone().map(move |x| self.find((x, y)))));
        let meets = move |&number: &u32| self.area(number).intersection(window).is_some();
        let scanned = (!look_up).then(|| self.occupied().filter(meets));
        let found = found
            .into_iter()
            .flatten()
            .filter(|&number| !self.tile(number).is_empty());
        found.chain(scanned.into_iter().flatten())
    }

    /// The smallest rectangle of whole tiles that holds every cell.
    pub(super) fn extent(&self) -> Option<Rect> {
        let (mut least, mut most) = ((i64::MAX, i64::MAX), (i64::MIN, i64::MIN));
        for (position, tile) in self.positions.iter().zip(self.tiles()) {
            // Most tiles can't extend the box, and their cells need not be read.
            if let &Some((x, y)) = position
                && ((x < least.0) | (y < least.1) | (x > most.0) | (y > most.1))
                && !tile.is_empty()
            {
                (least, most) = (
                    (least.0.min(x), least.1.min(y)),
                    (most.0.max(x), most.1.max(y)),
                );
            }
        }
        (least.0 <= most.0).then(|| self.square(least).union(self.square(most)))
    }

    /// The occupied tiles on the edges of the extent.
    pub(super) fn outermost(&self) -> impl Iterator<Item = u32> {
        self.extent().into_iter().flat_map(move |all| {
            self.occupied().filter(move |&number| {
                let area = self.area(number);
                area.left() == all.left()
                    || area.right() == all.right()
                    || area.top() == all.top()
                    || area.bottom() == all.bottom()
            })
        })
    }
}
