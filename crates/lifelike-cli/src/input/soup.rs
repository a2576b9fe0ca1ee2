//! The options that describe a random start.

use lifelike::{Grid, Rule, RuleSpec, Snapshot};

use super::Size;
use crate::failure::{Failure, Result};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(crate) struct Soup {
    /// Start from a rectangle of random cells, in place of PATTERN
    #[arg(
        long,
        value_name = "WxH",
        requires = "seed",
        conflicts_with = "pattern"
    )]
    soup: Option<Size>,

    /// Any text; the same seed always gives the same soup
    #[arg(
        long,
        value_name = "S",
        requires = "soup",
        conflicts_with = "pattern",
        allow_negative_numbers = true
    )]
    seed: Option<String>,

    /// The chance that a cell of the soup is alive
    #[arg(
        long,
        value_name = "D",
        default_value_t = 0.5,
        conflicts_with = "pattern"
    )]
    density: f64,
}

impl Soup {
    /// The soup as a grid, if it covers the whole of `spec`'s. That spares a large soup the detour
    /// through a sparse pattern, which takes several times the grid's memory.
    pub(crate) fn whole_grid(&self, spec: &RuleSpec) -> Result<Option<Grid>> {
        let (size, topology) = (self.size(), spec.topology());
        if (topology.width(), topology.height()) != (Some(size.width), Some(size.height)) {
            return Ok(None);
        }
        self.fill(Grid::new(topology, spec.rule().clone())?)
            .map(Some)
    }

    /// The soup, centred if `spec` has a grid.
    pub(crate) fn snapshot(&self, spec: RuleSpec) -> Result<Snapshot> {
        let (size, topology) = (self.size(), spec.topology());
        let exceeds = |side: u32, bound: Option<u32>| bound.is_some_and(|bound| side > bound);
        if exceeds(size.width, topology.width()) || exceeds(size.height, topology.height()) {
            return Err(Failure::new(format_args!(
                "a soup of {size} does not fit on the grid {topology}"
            )));
        }
        let grid = self.fill(Grid::boxed(size.width, size.height, Rule::life())?)?;
        Ok(Snapshot::new(grid.to_pattern(), Rule::life()).with_spec(spec)?)
    }

    fn size(&self) -> Size {
        self.soup.expect("clap requires --soup without PATTERN")
    }

    fn fill(&self, mut grid: Grid) -> Result<Grid> {
        let seed = self.seed.as_deref().expect("clap requires --seed");
        grid.fill_random(self.density, seed)?;
        Ok(grid)
    }
}
