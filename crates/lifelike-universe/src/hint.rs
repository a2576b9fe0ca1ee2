//! The caller's say in the choice of engine.

use std::fmt;

/// How a [`Universe`](crate::Universe) steps the plane. The cells are the same with each.
///
/// It is a hint: a bounded universe always runs on a grid, and HashLife takes over from tiles
/// where coordinates or counts outgrow them.
///
/// ```
/// # use lifelike_universe::{Engine, Rule, Universe};
/// let mut universe = Universe::new(Rule::life());
/// universe.set_engine(Engine::HashLife);
/// assert_eq!(universe.engine().to_string(), "hashlife");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Moves between the others as the run changes character.
    #[default]
    Auto,
    /// Steps the active regions, one generation after another. Best for chaos.
    Tiles,
    /// Remembers how each square has evolved. Best for machines and very long runs.
    HashLife,
}

/// `auto`, `tiles` or `hashlife`.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Tiles => "tiles",
            Self::HashLife => "hashlife",
        })
    }
}
