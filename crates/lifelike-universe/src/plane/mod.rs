//! The unbounded plane: its cells, in whichever form they are at present.
//!
//! Cells come in as a pattern or a tree, and rest like that until a run needs an engine. They stay
//! in that engine afterwards, so that edits, queries and further runs convert nothing. `convert`
//! moves them between forms, `run` drives the engines, and `pilot` chooses between them.

mod convert;
mod pilot;
mod run;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use lifelike_cells::big::BigInt;
use lifelike_cells::tree::{self, Quadtree};
use lifelike_cells::{Pattern, Point, Snapshot, SnapshotError, words};
use lifelike_grid::Grid;
use lifelike_rule::Rule;

use self::pilot::Pilot;
use self::run::Leaps;
use crate::engine::Stop;
use crate::hashlife::HashLife;
use crate::tiles::Tiles;

pub(crate) struct Plane {
    rule: Rule,
    cells: Cells,
    pilot: Pilot,
    /// HashLife while it isn't in use, kept for its memoised results.
    idle_hashlife: Option<Box<HashLife>>,
    /// A corner of the last tree's squares. Results only recur in trees cut along the same lines.
    anchor: Option<(BigInt, BigInt)>,
}

/// The cells that differ from the background. At rest, the flag is the background.
enum Cells {
    Pattern(Arc<Pattern>, bool),
    Tree(Arc<Quadtree>, bool),
    Tiles(Arc<Tiles>),
    HashLife(Hashed),
}

struct Hashed {
    engine: Box<HashLife>,
    leaps: Leaps,
    /// The cells as of now, exported for the first query that needs them.
    tree: OnceLock<Arc<Quadtree>>,
}

impl Hashed {
    fn tree(&self) -> &Arc<Quadtree> {
        self.tree.get_or_init(|| Arc::new(self.engine.export()))
    }

    fn engine_mut(&mut self, cap: usize) -> &mut HashLife {
        self.tree.take();
        self.engine.set_cap(cap);
        &mut self.engine
    }
}

/// A universe's cells, in a form that answers queries.
pub(crate) enum View<'a> {
    Pattern(&'a Pattern),
    Tree(&'a Quadtree),
    Tiles(&'a Tiles),
    Grid(&'a Grid),
}

impl Plane {
    pub(crate) fn new(rule: Rule) -> Self {
        Self::with_cells(rule, Cells::Pattern(Arc::default(), false))
    }

    pub(crate) fn from_snapshot(snapshot: &Snapshot) -> Result<Self, SnapshotError> {
        let background = snapshot.background();
        let cells = match tree::of(snapshot) {
            Some(tree) => Cells::Tree(Arc::clone(tree), background),
            None => Cells::Pattern(Arc::new(snapshot.pattern()?.into_owned()), background),
        };
        Ok(Self::with_cells(snapshot.rule().clone(), cells))
    }

    fn with_cells(rule: Rule, cells: Cells) -> Self {
        Self {
            rule,
            cells,
            pilot: Pilot::default(),
            idle_hashlife: None,
            anchor: None,
        }
    }

    pub(crate) fn to_snapshot(&self) -> Snapshot {
        let rule = self.rule.clone();
        let snapshot = match &self.cells {
            Cells::Pattern(pattern, _) => Snapshot::new(Pattern::clone(pattern), rule),
            Cells::Tree(tree, _) => tree::snapshot(Arc::clone(tree), rule),
            Cells::Tiles(tiles) => Snapshot::new(words::collect(tiles.words()), rule),
            Cells::HashLife(hashed) => tree::snapshot(Arc::clone(hashed.tree()), rule),
        };
        snapshot.with_background(self.background())
    }

    pub(crate) fn rule(&self) -> &Rule {
        &self.rule
    }

    pub(crate) fn set_rule(&mut self, rule: Rule) {
        if rule != self.rule {
            *self = Self::with_cells(rule, self.at_rest());
        }
    }

    pub(crate) fn background(&self) -> bool {
        match &self.cells {
            Cells::Pattern(_, background) | Cells::Tree(_, background) => *background,
            Cells::Tiles(tiles) => tiles.background(),
            Cells::HashLife(hashed) => hashed.engine.background(),
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        match &self.cells {
            Cells::Pattern(pattern, _) => View::Pattern(pattern),
            Cells::Tree(tree, _) => View::Tree(tree),
            Cells::Tiles(tiles) => View::Tiles(tiles),
            Cells::HashLife(hashed) => View::Tree(hashed.tree()),
        }
    }

    pub(crate) fn get(&self, point: Point) -> bool {
        let differs = match &self.cells {
            Cells::Pattern(pattern, _) => pattern.get(point),
            Cells::Tree(tree, _) => tree.get(point),
            Cells::Tiles(tiles) => tiles.get(point),
            Cells::HashLife(hashed) => hashed.engine.get(point),
        };
        differs != self.background()
    }

    pub(crate) fn set(&mut self, point: Point, alive: bool, cap: usize) -> Result<(), Stop> {
        if self.get(point) == alive {
            return Ok(());
        }
        let differs = alive != self.background();
        match &mut self.cells {
            Cells::HashLife(hashed) => hashed.engine_mut(cap).set(point, differs),
            _ => self.paint(&Pattern::from([point]), alive, cap),
        }
    }

    /// Makes all of `cells` alive, or dead. On an error nothing changes.
    pub(crate) fn paint(&mut self, cells: &Pattern, alive: bool, cap: usize) -> Result<(), Stop> {
        let differs = alive != self.background();
        match &mut self.cells {
            Cells::Pattern(pattern, _) if differs => *Arc::make_mut(pattern) |= cells,
            Cells::Pattern(pattern, _) => *Arc::make_mut(pattern) -= cells,
            Cells::Tree(..) => {
                self.load_hashlife(cap)?;
                return self.paint(cells, alive, cap);
            }
            Cells::Tiles(tiles) => {
                let tiles = Arc::make_mut(tiles);
                tiles.set_cap(cap);
                let edit = if differs { Tiles::add } else { Tiles::remove };
                match edit(tiles, cells) {
                    Err(Stop::OutOfRange) => {
                        self.cells = self.at_rest();
                        return self.paint(cells, alive, cap);
                    }
                    outcome => outcome?,
                }
            }
            Cells::HashLife(hashed) => {
                let edit = if differs {
                    HashLife::add
                } else {
                    HashLife::remove
                };
                edit(hashed.engine_mut(cap), cells)?;
            }
        }
        Ok(())
    }
}

/// The clone shares the cells, and leaves HashLife's results with the original.
impl Clone for Plane {
    fn clone(&self) -> Self {
        let (cells, pilot) = match &self.cells {
            Cells::Tiles(tiles) => (Cells::Tiles(Arc::clone(tiles)), self.pilot.clone()),
            _ => (self.at_rest(), Pilot::default()),
        };
        Self {
            pilot,
            anchor: self.anchor.clone(),
            ..Self::with_cells(self.rule.clone(), cells)
        }
    }
}
