//! The groups that entries are listed by.

use alloc::string::String;
use core::{fmt, str::FromStr};

use super::ZooError;
use super::spelling::key;

/// What sort of pattern an entry is.
///
/// It prints in lower case. It parses from that name or its plural, whatever the case, spaces
/// and punctuation.
///
/// ```
/// # use lifelike_patterns::zoo::Category;
/// assert_eq!("Still-lifes".parse(), Ok(Category::StillLife));
/// assert_eq!(Category::StillLife.to_string(), "still life");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Category {
    /// Never changes.
    StillLife,
    /// Repeats in place.
    Oscillator,
    /// Repeats elsewhere.
    Spaceship,
    /// Stays in place and fires spaceships.
    Gun,
    /// Travels and leaves something behind. Rakes, which leave spaceships, count too.
    Puffer,
    /// Is small, and takes long to settle.
    Methuselah,
    /// Anything else, such as a replicator, a spacefiller or a Garden of Eden.
    Other,
}

impl Category {
    /// Every category, in the order that [`zoo::all`](super::all) goes through them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [
            Self::StillLife,
            Self::Oscillator,
            Self::Spaceship,
            Self::Gun,
            Self::Puffer,
            Self::Methuselah,
            Self::Other,
        ]
        .into_iter()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::StillLife => "still life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Gun => "gun",
            Self::Puffer => "puffer",
            Self::Methuselah => "methuselah",
            Self::Other => "other",
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Category {
    type Err = ZooError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted: String = key(text).collect();
        let singular = wanted.strip_suffix('s').unwrap_or(&wanted);
        Self::all()
            .find(|category| key(category.name()).eq(singular.chars()))
            .ok_or_else(|| ZooError::no_category(text))
    }
}
