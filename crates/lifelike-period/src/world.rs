//! The worlds that can be analysed.

#[cfg(feature = "std")]
use alloc::borrow::Cow;
#[cfg(feature = "std")]
use core::borrow::Borrow;

use lifelike_grid::Grid;
#[cfg(feature = "std")]
use {
    lifelike_cells::{Control, Pattern, Snapshot},
    lifelike_rule::{Rule, RuleSpec},
    lifelike_universe::{Universe, UniverseError},
};

use sealed::Sealed;
pub(crate) use sealed::Source;

/// Cells with the rule that they follow: a [`Grid`], and with `std` a `Universe`, a `Snapshot`, a
/// pair of a pattern and a rule, or an entry of the zoo. It cannot be implemented outside Lifelike.
///
/// ```
/// # use lifelike_period::{Pattern, Rule, period_and_shift};
/// let blinker: Pattern = [(0, 0), (1, 0), (2, 0)].into_iter().collect();
/// assert_eq!(period_and_shift(&(&blinker, Rule::life()), 10)?.period(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait World: Sealed {
    /// The cells, ready to run within the control's memory limit. A grid or a universe is borrowed
    /// where that will do.
    ///
    /// If a universe has a memory limit of its own, both it and `control` get the lower of the two.
    ///
    /// # Errors
    /// As [`Universe::from_snapshot_within`].
    #[cfg(feature = "std")]
    fn load(&self, control: &mut Control<'_>) -> Result<Loaded<'_>, UniverseError> {
        let universe = match self.source() {
            Source::Grid(grid) => return Ok(Loaded(Cells::Grid(grid))),
            Source::Universe(universe) => {
                share_memory_limit(universe, control);
                limited(Cow::Borrowed(universe), control)
            }
            Source::Snapshot(snapshot) => Cow::Owned(Universe::from_snapshot_within(
                &snapshot,
                control.memory_limit(),
            )?),
        };
        Ok(Loaded(Cells::Universe(universe)))
    }

    /// As [`load`](Self::load), but always a universe, which for a grid takes a copy.
    ///
    /// # Errors
    /// As `load`.
    #[cfg(feature = "std")]
    fn to_universe(&self, control: &mut Control<'_>) -> Result<Cow<'_, Universe>, UniverseError> {
        Ok(match self.load(control)?.0 {
            Cells::Grid(grid) => {
                let needed = Grid::memory_for(grid.width(), grid.height(), grid.rule());
                if (control.memory_limit()).is_some_and(|bytes| needed > bytes as u64) {
                    // An empty grid of this size is refused before it is allocated.
                    let spec = RuleSpec::new(grid.rule().clone(), grid.topology());
                    let empty = Snapshot::new(Pattern::new(), spec);
                    Universe::from_snapshot_within(&empty, control.memory_limit())?;
                }
                limited(Cow::Owned(grid.clone().into()), control)
            }
            Cells::Universe(universe) => universe,
        })
    }

    /// The cells and their rule, for work that needs no engine. A universe's own memory limit
    /// passes to `control`, as for [`load`](Self::load).
    #[cfg(feature = "std")]
    fn load_snapshot(&self, control: &mut Control<'_>) -> Cow<'_, Snapshot> {
        match self.source() {
            Source::Grid(grid) => Cow::Owned(grid.to_snapshot()),
            Source::Universe(universe) => {
                share_memory_limit(universe, control);
                Cow::Owned(universe.to_snapshot())
            }
            Source::Snapshot(snapshot) => snapshot,
        }
    }
}

#[cfg(feature = "std")]
fn share_memory_limit(universe: &Universe, control: &mut Control<'_>) {
    if let Some(bytes) = universe.custom_memory_limit() {
        control.limit_memory(bytes);
    }
}

/// Gives the universe the control's memory limit, which every copy of it then inherits.
#[cfg(feature = "std")]
fn limited<'a>(mut universe: Cow<'a, Universe>, control: &Control<'_>) -> Cow<'a, Universe> {
    if let Some(bytes) = control.memory_limit()
        && universe.custom_memory_limit() != Some(bytes)
    {
        universe.to_mut().set_memory_limit(bytes);
    }
    universe
}

mod sealed {
    #[derive(Debug)]
    #[allow(clippy::large_enum_variant, reason = "it is never stored")]
    pub enum Source<'a> {
        Grid(&'a super::Grid),
        #[cfg(feature = "std")]
        Universe(&'a super::Universe),
        #[cfg(feature = "std")]
        Snapshot(super::Cow<'a, super::Snapshot>),
    }

    pub trait Sealed {
        fn source(&self) -> Source<'_>;
    }
}

/// Implements both traits. A blanket impl would leave the types off the page of `World`.
macro_rules! worlds {
    ($($(#[$meta:meta])* impl[$($generics:tt)*] $world:ty: |$it:ident| $source:expr;)*) => {$(
        $(#[$meta])*
        impl<$($generics)*> World for $world {}

        $(#[$meta])*
        impl<$($generics)*> Sealed for $world {
            fn source(&self) -> Source<'_> {
                let $it = self;
                $source
            }
        }
    )*};
}

worlds! {
    impl[] Grid: |grid| Source::Grid(grid);
    impl[W: World] &W: |world| W::source(world);
    #[cfg(feature = "std")]
    impl[] Universe: |universe| Source::Universe(universe);
    #[cfg(feature = "std")]
    impl[] Snapshot: |snapshot| Source::Snapshot(Cow::Borrowed(snapshot));
    #[cfg(feature = "std")]
    impl[P: Borrow<Pattern>, R: Borrow<Rule>] (P, R): |pair| {
        let (pattern, rule): (&Pattern, &Rule) = (pair.0.borrow(), pair.1.borrow());
        Source::Snapshot(Cow::Owned(Snapshot::new(pattern.clone(), rule.clone())))
    };
    #[cfg(feature = "zoo")]
    impl[] lifelike_patterns::zoo::Entry: |entry| Source::Snapshot(Cow::Owned(entry.snapshot()));
    #[cfg(feature = "std")]
    impl[] Loaded<'_>: |loaded| match &loaded.0 {
        Cells::Grid(grid) => Source::Grid(grid),
        Cells::Universe(universe) => Source::Universe(universe),
    };
}

/// A world's cells, from [`World::load`].
#[cfg(feature = "std")]
#[derive(Clone, Debug)]
pub struct Loaded<'a>(Cells<'a>);

#[cfg(feature = "std")]
#[derive(Clone, Debug)]
enum Cells<'a> {
    Grid(&'a Grid),
    Universe(Cow<'a, Universe>),
}

#[cfg(feature = "std")]
impl Loaded<'_> {
    /// The cells by their kind.
    pub fn view(&self) -> View<'_> {
        match &self.0 {
            Cells::Grid(grid) => View::Bounded(grid),
            Cells::Universe(universe) => {
                (universe.as_grid()).map_or(View::Unbounded(universe), View::Bounded)
            }
        }
    }
}

/// A world by its kind. A universe on a bounded grid is that grid.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug)]
pub enum View<'a> {
    /// Finitely many cells.
    Bounded(&'a Grid),
    /// The plane, a tube or a strip.
    Unbounded(&'a Universe),
}
