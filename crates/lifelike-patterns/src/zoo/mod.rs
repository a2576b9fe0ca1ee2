//! Well-known patterns by name: still lifes, oscillators, spaceships, guns, puffers and
//! methuselahs, in Life and in a few other rules.
//!
//! ```
//! # use lifelike_patterns::zoo::{self, Category};
//! let ship = zoo::find("LWSS")?;
//! assert_eq!(ship.name(), "Lightweight spaceship");
//! assert_eq!(ship.pattern().population(), 9);
//!
//! for gun in zoo::in_category(Category::Gun) {
//!     println!("{}: {}", gun.name(), gun.description());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod category;
mod data;
mod entry;
mod error;
mod lookup;

use lifelike_rule::spelling;

pub use category::Category;
pub use entry::Entry;
pub use error::ZooError;
pub use lookup::{find, find_apgcode};

/// Every entry, grouped by category.
pub fn all() -> impl Iterator<Item = &'static Entry> + Clone {
    data::ENTRIES.iter()
}

/// The entries of one category, in the order of [`all`].
pub fn in_category(category: Category) -> impl Iterator<Item = &'static Entry> + Clone {
    all().filter(move |entry| entry.category() == category)
}
