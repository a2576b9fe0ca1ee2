//! The oracle on a background that may be alive.

use lifelike_oracle::Cells;
use lifelike_universe::{Pattern, Rule, Topology};

#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub(crate) rule: Rule,
    pub(crate) background: bool,
    /// The cells that differ from the background.
    pub(crate) cells: Cells,
}

impl Model {
    pub(crate) fn new(rule: Rule) -> Self {
        Self {
            rule,
            background: false,
            cells: Cells::new(),
        }
    }

    pub(crate) fn set(&mut self, cell: (i64, i64), alive: bool) {
        if alive == self.background {
            self.cells.remove(&cell);
        } else {
            self.cells.insert(cell);
        }
    }

    /// Steps the differing cells by the rule that they follow in this generation, which has no B0.
    pub(crate) fn step(&mut self) {
        let next = |differs: bool, differing_neighbors: u8| {
            let neighbors = match self.background {
                true => 8 - differing_neighbors,
                false => differing_neighbors,
            };
            self.rule
                .next(differs != self.background, neighbors)
                .unwrap()
        };
        let background = next(false, 0);
        let [birth, survival] = [false, true].map(|differs| {
            let counts = (0..=8).filter(|&count| next(differs, count) != background);
            counts.collect::<Vec<u8>>()
        });
        let rule = Rule::from_counts(&birth, &survival).unwrap();
        self.cells = lifelike_oracle::step(&rule, Topology::plane(), &self.cells);
        self.background = background;
    }

    pub(crate) fn pattern(&self) -> Pattern {
        self.cells.iter().copied().collect()
    }
}
