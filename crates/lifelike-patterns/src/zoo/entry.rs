//! One pattern of the zoo, and what is known about it.

use core::iter;

use lifelike_cells::{Pattern, Snapshot};
use lifelike_rule::Rule;

use super::Category;
use crate::rle;

/// A named pattern, with its rule and what it does.
///
/// ```
/// # use lifelike_patterns::zoo::{self, Category};
/// let glider = zoo::find("glider")?;
/// assert_eq!(glider.category(), Category::Spaceship);
/// assert_eq!((glider.period(), glider.shift()), (Some(4), Some((1, 1))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    name: &'static str,
    aliases: &'static [&'static str],
    description: &'static str,
    behavior: Behavior,
    rule: &'static str,
    /// RLE without a header.
    cells: &'static str,
}

/// A category, with the figures that make sense for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Behavior {
    StillLife,
    Oscillator { period: u64 },
    Spaceship { period: u64, shift: (i64, i64) },
    Gun { period: u64 },
    Puffer { period: u64, shift: (i64, i64) },
    Methuselah { lifespan: u64 },
    Other,
}

/// A record for the tables: a pattern of Life, without aliases.
pub(super) const fn entry(
    name: &'static str,
    description: &'static str,
    behavior: Behavior,
    cells: &'static str,
) -> Entry {
    Entry {
        name,
        aliases: &[],
        description,
        behavior,
        rule: "B3/S23",
        cells,
    }
}

impl Entry {
    pub(super) const fn also_called(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn in_rule(self, rule: &'static str) -> Self {
        Self { rule, ..self }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        iter::once(self.name).chain(self.aliases.iter().copied())
    }

    /// The pattern's usual name.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert_eq!(zoo::find("r pentomino")?.name(), "R-pentomino");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The other names that [`find`](super::find) knows it by.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert!(zoo::find("eater 1")?.aliases().contains(&"fishhook"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// What it is, in one line.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// println!("{}", zoo::find("acorn")?.description());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// The group that it is listed in.
    ///
    /// ```
    /// # use lifelike_patterns::zoo::{self, Category};
    /// assert_eq!(zoo::find("toad")?.category(), Category::Oscillator);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn category(&self) -> Category {
        match self.behavior {
            Behavior::StillLife => Category::StillLife,
            Behavior::Oscillator { .. } => Category::Oscillator,
            Behavior::Spaceship { .. } => Category::Spaceship,
            Behavior::Gun { .. } => Category::Gun,
            Behavior::Puffer { .. } => Category::Puffer,
            Behavior::Methuselah { .. } => Category::Methuselah,
            Behavior::Other => Category::Other,
        }
    }

    /// The rule in which it does what the entry says.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert_eq!(zoo::find("HighLife replicator")?.rule().to_string(), "B36/S23");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rule(&self) -> Rule {
        self.rule
            .parse()
            .expect("the tests parse every entry's rule")
    }

    /// Its cells, with the top left of their bounding box at (0, 0).
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// let blinker = zoo::find("blinker")?.pattern();
    /// assert!(blinker.get((0, 0)) && blinker.get((1, 0)) && blinker.get((2, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pattern(&self) -> Pattern {
        let parsed = rle::parse(self.cells).expect("the tests parse every entry's cells");
        parsed
            .into_pattern()
            .expect("cells read from RLE are already expanded")
    }

    /// Its cells on the unbounded plane, with its rule and name, and its description as a comment.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// let snapshot = zoo::find("acorn")?.snapshot();
    /// assert_eq!(snapshot.name(), Some("Acorn"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.pattern(), self.rule())
            .with_name(self.name)
            .with_comments([self.description])
    }

    /// The least number of generations after which it repeats: 1 for a still life.
    ///
    /// For a gun or a puffer this is the period of the mechanism together with its output, once
    /// it has got going. Methuselahs and [`Category::Other`] have none.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert_eq!(zoo::find("pulsar")?.period(), Some(3));
    /// assert_eq!(zoo::find("Gosper glider gun")?.period(), Some(30));
    /// assert_eq!(zoo::find("acorn")?.period(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn period(&self) -> Option<u64> {
        self.cycle().map(|(period, _)| period)
    }

    /// How far it moves in one [period](Self::period), rightwards and downwards.
    ///
    /// It is `(0, 0)` for what stays in place, and `None` when there is no period.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert_eq!(zoo::find("LWSS")?.shift(), Some((2, 0)));
    /// assert_eq!(zoo::find("pulsar")?.shift(), Some((0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shift(&self) -> Option<(i64, i64)> {
        self.cycle().map(|(_, shift)| shift)
    }

    /// For a methuselah, the first generation from which it is only periodic objects that will
    /// never meet again, escaping spaceships included.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// assert_eq!(zoo::find("R-pentomino")?.lifespan(), Some(1103));
    /// assert_eq!(zoo::find("block")?.lifespan(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lifespan(&self) -> Option<u64> {
        match self.behavior {
            Behavior::Methuselah { lifespan } => Some(lifespan),
            _ => None,
        }
    }

    fn cycle(&self) -> Option<(u64, (i64, i64))> {
        match self.behavior {
            Behavior::StillLife => Some((1, (0, 0))),
            Behavior::Oscillator { period } | Behavior::Gun { period } => Some((period, (0, 0))),
            Behavior::Spaceship { period, shift } | Behavior::Puffer { period, shift } => {
                Some((period, shift))
            }
            Behavior::Methuselah { .. } | Behavior::Other => None,
        }
    }
}
