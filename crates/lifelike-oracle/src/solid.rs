//! A three-dimensional torus as a plain array.

/// One `bool` a cell: x runs fastest, then y, then z.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solid {
    /// Width, height and depth.
    pub size: [usize; 3],
    /// Whether each cell is alive.
    pub cells: Vec<bool>,
}

impl Solid {
    /// A torus with these live cells, whose coordinates wrap.
    pub fn new(size: [usize; 3], live: impl IntoIterator<Item = (i64, i64, i64)>) -> Self {
        let [width, height, depth] = size;
        let mut cells = vec![false; width * height * depth];
        let wrap = |at: i64, side: usize| at.rem_euclid(side as i64) as usize;
        for (x, y, z) in live {
            cells[(wrap(z, depth) * height + wrap(y, height)) * width + wrap(x, width)] = true;
        }
        Self { size, cells }
    }

    /// The live cells.
    pub fn live(&self) -> impl Iterator<Item = (i64, i64, i64)> {
        let [width, height, _] = self.size.map(|side| side as i64);
        (0..)
            .zip(&self.cells)
            .filter(|&(_, &alive)| alive)
            .map(move |(at, _)| (at % width, at / width % height, at / width / height))
    }

    /// The next generation. A cell that several directions reach counts once for each.
    pub fn step(&self, birth: &[u8], survival: &[u8]) -> Self {
        let [width, height, depth] = self.size;
        let around = |at: usize, side: usize| {
            let before = if at == 0 { side - 1 } else { at - 1 };
            let after = if at + 1 == side { 0 } else { at + 1 };
            [before, at, after]
        };
        let mut cells = Vec::with_capacity(self.cells.len());
        for z in 0..depth {
            for y in 0..height {
                for x in 0..width {
                    let mut block = 0;
                    for z in around(z, depth) {
                        for y in around(y, height) {
                            for x in around(x, width) {
                                block += u8::from(self.cells[(z * height + y) * width + x]);
                            }
                        }
                    }
                    let alive = self.cells[cells.len()];
                    let listed = if alive { survival } else { birth };
                    cells.push(listed.contains(&(block - u8::from(alive))));
                }
            }
        }
        Self { cells, ..*self }
    }
}
