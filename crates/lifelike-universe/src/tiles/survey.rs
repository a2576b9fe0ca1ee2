//! Finding the spaceships that have left everything else behind.

use hashbrown::HashSet;
use lifelike_cells::words::Word;
use lifelike_cells::{Point, Rect};
use lifelike_kernel::Kernel;

use super::fleet::SCAN_WORK;
use super::lattice::Lattice;
use super::ship::{Course, REACH, Ship};
use super::tile_set::TileSet;

/// The lead that a ship needs to leave the tiles: enough that it won't land again at once when the
/// core is measured in whole tiles.
const LAUNCH_LEAD: i64 = 48;
/// A tile with more cells holds more than a passing ship or two.
const SPARSE_POPULATION: u64 = 24;
/// Limits on the work of a survey, and of keeping a fleet.
const MAX_CELLS: usize = 8192;
const MAX_SHIPS: usize = 1024;
/// Estimated nanoseconds for each cell that is grouped, and for each pair of ships.
const CELL_WORK: u64 = 300;
const PAIR_WORK: u64 = 4;

/// The ships on the `awake` tiles that can join those `flying`. Adds its cost to `work`.
pub(super) fn escapees(
    kernel: &Kernel,
    lattice: &Lattice,
    awake: &TileSet,
    flying: &[Course],
    work: &mut u64,
) -> Vec<Ship> {
    *work += SCAN_WORK * lattice.slots() as u64;
    let mut core = Core(None);
    let Some(cells) = outlying_cells(kernel, lattice, awake, &mut core) else {
        return Vec::new();
    };
    *work += CELL_WORK * cells.len() as u64;

    let mut ships = Vec::new();
    for group in groups(cells) {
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
            .any(|&other| course.may_meet(other))
        {
            core.include(course.area);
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
    fn absorb_trailing(&mut self, ships: &mut Vec<(Course, Ship)>) {
        let mut before = usize::MAX;
        while ships.len() < before {
            before = ships.len();
            ships.retain(|(course, _)| {
                let clear = self.0.is_none_or(|core| course.lead(core) >= LAUNCH_LEAD);
                if !clear {
                    self.include(course.area);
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

/// Groups cells that are linked by steps within reach.
fn groups(cells: Vec<Point>) -> impl Iterator<Item = Vec<Point>> {
    let mut left: HashSet<Point> = cells.iter().copied().collect();
    cells.into_iter().filter_map(move |first| {
        let mut group = vec![left.take(&first)?];
        let mut visited = 0;
        while let Some(&Point { x, y }) = group.get(visited) {
            visited += 1;
            let around = (-REACH..=REACH)
                .flat_map(|dy| (-REACH..=REACH).map(move |dx| Point::new(x + dx, y + dy)));
            group.extend(around.filter_map(|cell| left.take(&cell)));
        }
        Some(group)
    })
}
