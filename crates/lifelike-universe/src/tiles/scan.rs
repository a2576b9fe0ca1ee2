//! Finding the spaceships that have left everything else behind.

use lifelike_cells::words::Word;
use lifelike_cells::{MovingBox, Point, Rect, groups};
use lifelike_kernel::Kernel;

use super::detached::SCAN_WORK;
use super::lattice::Lattice;
use super::ship::{self, REACH, Ship};
use super::tile_set::TileSet;

/// The lead that a ship needs to leave the tiles: enough that it won't land again at once when the
/// core is measured in whole tiles.
const LAUNCH_LEAD: i64 = 48;
/// A tile with more cells holds more than a passing ship or two.
const SPARSE_POPULATION: u64 = 24;
/// Limits on the work of a scan, and of keeping ships detached.
const MAX_CELLS: usize = 8192;
const MAX_SHIPS: usize = 1024;
/// Estimated nanoseconds for each cell that is grouped, and for each pair of ships.
const CELL_WORK: u64 = 300;
const PAIR_WORK: u64 = 12;

/// The ships on the `awake` tiles that can join those `flying`. Adds its cost to `work`.
pub(super) fn escaped_ships(
    kernel: &Kernel,
    lattice: &Lattice,
    awake: &TileSet,
    flying: &[MovingBox],
    work: &mut u64,
) -> Vec<Ship> {
    *work += SCAN_WORK * lattice.slots() as u64;
    let mut core = Core(None);
    let Some(mut cells) = outlying_cells(kernel, lattice, awake, &mut core) else {
        return Vec::new();
    };
    *work += CELL_WORK * cells.len() as u64;

    cells.sort_unstable();
    let mut ships = Vec::new();
    for group in groups::components(&cells, REACH as u64) {
        match Ship::recognize(kernel, &group) {
            Some(ship) => ships.push((ship.course(0), ship)),
            None => group
                .into_iter()
                .for_each(|cell| core.include(Rect::from_corners(cell, cell))),
        }
    }
    core.absorb_trailing(&mut ships);
    if ships.len() + flying.len() > MAX_SHIPS {
        return Vec::new();
    }

    *work += PAIR_WORK * (ships.len() * (ships.len() + flying.len())) as u64;
    for (index, &(course, _)) in ships.iter().enumerate() {
        let others = ships
            .iter()
            .map(|ship| &ship.0)
            .enumerate()
            .filter(|other| other.0 != index);
        if others
            .map(|other| other.1)
            .chain(flying)
            .any(|&other| course.close_times(&other, REACH as u32).end > 0)
        {
            core.include(course.bounds());
        }
    }
    core.absorb_trailing(&mut ships);
    ships.into_iter().map(|(_, ship)| ship).collect()
}

/// The box around all that stays on the tiles.
struct Core(Option<Rect>);

impl Core {
    fn include(&mut self, area: Rect) {
        self.0 = Some(self.0.map_or(area, |core| core.union(area)));
    }

    /// Takes in the ships without enough lead, which may cost others theirs.
    fn absorb_trailing(&mut self, ships: &mut Vec<(MovingBox, Ship)>) {
        let mut before = usize::MAX;
        while ships.len() < before {
            before = ships.len();
            ships.retain(|(course, _)| {
                let clear = self
                    .0
                    .is_none_or(|core| ship::lead(course, core) >= LAUNCH_LEAD);
                if !clear {
                    self.include(course.bounds());
                }
                clear
            });
        }
    }
}

/// The cells of the sparse, awake tiles that lie beyond all others, which go to `core`.
fn outlying_cells(
    kernel: &Kernel,
    lattice: &Lattice,
    awake: &TileSet,
    core: &mut Core,
) -> Option<Vec<Point>> {
    let (sparse, others): (Vec<u32>, Vec<u32>) = lattice.occupied().partition(|&number| {
        awake.contains(number) && kernel.tile_population(lattice.tile(number)) <= SPARSE_POPULATION
    });
    others
        .into_iter()
        .for_each(|number| core.include(lattice.area(number)));
    let outlying = sparse.into_iter().filter(|&number| {
        core.0
            .is_none_or(|core| core.union(lattice.area(number)) != core)
    });
    let cells: Vec<Point> = outlying
        .flat_map(|number| lattice.words(number, 0))
        .flat_map(Word::cells)
        .take(MAX_CELLS)
        .collect();
    (cells.len() < MAX_CELLS).then_some(cells)
}
