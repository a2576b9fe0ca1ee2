//! `Template`: what to look for in a pattern, listed as the cells to test.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use crate::orientation::{Wide, image, widened};
use crate::{Pattern, Rect, Symmetry};

/// What [`Pattern::find`] and [`Pattern::replace`] look for: live cells, and cells that must be dead.
///
/// By default every cell that touches a live one, even at a corner, must be dead. Dying cells must
/// be in the same states. A template without cells matches nowhere.
///
/// ```
/// # use lifelike_cells::{Pattern, Template};
/// let scene: Pattern = "3o2b4o2bo$11bo$11bo!".parse()?;
/// let blinker = Template::new(&"3o!".parse()?);
/// assert_eq!(scene.find(&blinker).len(), 1);
/// assert_eq!(scene.find(&blinker.clone().in_any_orientation()).len(), 2);
/// // With no dead cells, it also matches twice within the row of four.
/// assert_eq!(scene.find(&blinker.with_dead_cells(&Pattern::new())).len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Template {
    phases: Vec<Pattern>,
    /// `None` means the cells that touch each phase.
    dead: Option<Pattern>,
    symmetries: &'static [Symmetry],
    /// The distinct variants, in the order in which they are preferred.
    pub(crate) variants: Vec<Variant>,
}

/// One phase in one orientation. Its anchor is its first live cell in reading order.
#[derive(Clone)]
pub(crate) struct Variant {
    pub(crate) symmetry: Symmetry,
    pub(crate) phase: usize,
    /// Where the anchor is once the phase is turned about the origin.
    pub(crate) anchor: Wide,
    /// Each cell's offset from the anchor, and the state that it must have. The nearest come
    /// first, live and dead alike, so that a wrong place fails early in dense and sparse patterns.
    pub(crate) cells: Vec<(Wide, u8)>,
    /// The index of the first variant with the same live cells. Its dead cells may differ.
    pub(crate) first_alike: usize,
}

impl Template {
    /// Matches this pattern at any position, as it is oriented.
    pub fn new(pattern: &Pattern) -> Self {
        Self::from_phases([pattern])
    }

    /// Matches any of these patterns, such as the phases of an oscillator or a spaceship.
    pub fn from_phases(phases: impl IntoIterator<Item = impl Borrow<Pattern>>) -> Self {
        let phases = phases.into_iter().map(|phase| phase.borrow().clone());
        Self::build(phases.collect(), None, &[Symmetry::Identity])
    }

    /// Requires just these cells to be dead, given in the template's own coordinates.
    ///
    /// A phase's own live cells are excepted, so a [filled](Pattern::filled) rectangle asks for
    /// nothing else in that rectangle.
    #[must_use]
    pub fn with_dead_cells(self, dead: &Pattern) -> Self {
        Self::build(self.phases, Some(dead.clone()), self.symmetries)
    }

    /// Also matches the template turned and reflected, together with its dead cells.
    #[must_use]
    pub fn in_any_orientation(self) -> Self {
        Self::build(self.phases, self.dead, &Symmetry::ALL)
    }

    fn build(phases: Vec<Pattern>, dead: Option<Pattern>, symmetries: &'static [Symmetry]) -> Self {
        let required = |phase| required_states(phase, dead.as_ref());
        let required: Vec<_> = phases.iter().map(required).collect();
        let (mut variants, mut seen, mut firsts) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
        for &symmetry in symmetries {
            for (phase, cells) in required.iter().enumerate() {
                let turned = cells
                    .iter()
                    .map(|(&at, &state)| (image(symmetry, at), state));
                let live = turned.clone().filter(|&(_, state)| state != 0);
                let Some((anchor, _)) = live.min_by_key(|&([x, y], _)| (y, x)) else {
                    continue;
                };
                let relative =
                    |([x, y], state): (Wide, u8)| ([x - anchor[0], y - anchor[1]], state);
                let mut cells: Vec<_> = turned.map(relative).collect();
                cells.sort_unstable_by_key(|&([x, y], _)| (x.abs().max(y.abs()), y.abs(), y, x));
                if seen.insert(cells.clone()) {
                    let live: Vec<_> = cells.iter().copied().filter(|cell| cell.1 != 0).collect();
                    let first_alike = *firsts.entry(live).or_insert(variants.len());
                    variants.push(Variant {
                        symmetry,
                        phase,
                        anchor,
                        cells,
                        first_alike,
                    });
                }
            }
        }
        Self {
            phases,
            dead,
            symmetries,
            variants,
        }
    }
}

/// The state that each cell must have for `phase` to match where it is.
fn required_states(phase: &Pattern, dead: Option<&Pattern>) -> BTreeMap<Wide, u8> {
    let around = |[x, y]: Wide| {
        let block = Rect::from_corners((-1, -1), (1, 1)).points().map(widened);
        block.map(move |[dx, dy]| ([x + dx, y + dy], 0))
    };
    let mut states = BTreeMap::new();
    match dead {
        Some(dead) => states.extend(dead.cells().map(|cell| (widened(cell), 0))),
        None => states.extend(phase.cells().map(widened).flat_map(around)),
    }
    states.extend(phase.states().map(|(cell, state)| (widened(cell), state)));
    states
}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Template")
            .field("phases", &self.phases)
            .field("dead", &self.dead)
            .field("symmetries", &self.symmetries)
            .finish_non_exhaustive()
    }
}
