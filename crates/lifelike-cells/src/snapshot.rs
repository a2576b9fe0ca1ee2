//! `Snapshot`: what a pattern file holds.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use lifelike_rule::{Rule, RuleSpec, Topology};

use crate::content::Content;
use crate::tree::LIVE_CELL_LIMIT;
use crate::warnings::push_warning;
use crate::{Count, Pattern, Warning};

/// What a pattern file holds: cells, their rule and topology, a generation, and some notes.
///
/// Readers make snapshots and engines start from them. On a bounded topology the cells are in
/// the grid's coordinates, with its top-left corner at `(0, 0)`. `==` compares everything but
/// the [`warnings`](Self::warnings). The default is an empty plane under Life.
///
/// Cells from a macrocell file stay compressed, so there may be far more than fit in memory.
///
/// ```
/// use lifelike::{Pattern, Rule, Snapshot};
///
/// let blinker = Pattern::from([(0, 0), (1, 0), (2, 0)]);
/// let snapshot = Snapshot::new(blinker, Rule::life()).with_name("Blinker");
/// assert_eq!(snapshot.name(), Some("Blinker"));
/// assert_eq!(snapshot.population(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) cells: Content,
    background: bool,
    spec: RuleSpec,
    generation: Count,
    name: String,
    author: String,
    comments: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
}

/// Why a [`Snapshot`] could not do what was asked.
///
/// ```
/// use lifelike::{Pattern, Rule, RuleSpec, Snapshot};
///
/// let wide = Snapshot::new(Pattern::from([(0, 0), (9, 0)]), Rule::life());
/// let error = wide.with_spec("B3/S23:T8,8".parse::<RuleSpec>()?).unwrap_err();
/// assert_eq!(error.to_string(), "a pattern of 10 x 1 cells does not fit on the grid :T8,8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// The live cells span more than the grid does.
    #[error("a pattern of {width} x {height} cells does not fit on the grid {topology}")]
    #[non_exhaustive]
    DoesNotFit {
        /// The width of the live cells' bounding box, saturating.
        width: u64,
        /// Its height.
        height: u64,
        /// The grid that is too small.
        topology: Topology,
    },
    /// The cells are compressed, and too many to expand.
    #[error("the pattern has more than {limit} live cells, too many to list one by one")]
    #[non_exhaustive]
    TooManyCells {
        /// The most cells that are expanded.
        limit: u64,
    },
    /// The cells are compressed, and so scattered that a list of them would exhaust memory.
    #[error(
        "the pattern's cells are scattered over more than {limit} stretches of 64, too many to list one by one"
    )]
    #[non_exhaustive]
    TooScattered {
        /// The most stretches of 64 cells in a row that are expanded.
        limit: u64,
    },
    /// A cell lies where no `i64` coordinates reach.
    #[error("a live cell lies beyond 64-bit coordinates")]
    OutOfRange,
    /// The background is alive, so the live cells fit on no bounded grid.
    #[error("a pattern on a live background does not fit on the grid {topology}")]
    #[non_exhaustive]
    LiveBackground {
        /// The grid.
        topology: Topology,
    },
}

impl Snapshot {
    /// These cells at generation 0, under a [`Rule`] on the plane or under a [`RuleSpec`].
    ///
    /// The cells stay where they are, and an engine or a writer refuses any that lie outside a
    /// bounded grid or have a state that the rule lacks. To fit them to the spec instead, use
    /// [`with_spec`](Self::with_spec).
    ///
    /// ```
    /// use lifelike::{Pattern, RuleSpec, Snapshot};
    ///
    /// let spec: RuleSpec = "B36/S23:T24,24".parse()?;
    /// let snapshot = Snapshot::new(Pattern::from([(2, 3)]), spec);
    /// assert!(snapshot.pattern()?.get((2, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(pattern: Pattern, spec: impl Into<RuleSpec>) -> Self {
        Self {
            cells: Content::Pattern(pattern),
            background: false,
            spec: spec.into(),
            generation: Count::ZERO,
            name: String::new(),
            author: String::new(),
            comments: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// The live cells, borrowed where the snapshot holds them as a [`Pattern`]. On a live
    /// [`background`](Self::background), the dead ones.
    ///
    /// ```
    /// assert!(lifelike::Snapshot::default().pattern()?.is_empty());
    /// # Ok::<(), lifelike::SnapshotError>(())
    /// ```
    ///
    /// # Errors
    /// If the cells are in a compressed form and number more than 10<sup>9</sup>, are scattered
    /// over more than 2<sup>24</sup> stretches of 64 cells, or lie beyond `i64` coordinates.
    /// A snapshot that was made from a `Pattern` or read from RLE never fails.
    pub fn pattern(&self) -> Result<Cow<'_, Pattern>, SnapshotError> {
        match &self.cells {
            Content::Pattern(pattern) => Ok(Cow::Borrowed(pattern)),
            Content::Tree(tree) => tree.to_pattern(LIVE_CELL_LIMIT).map(Cow::Owned),
        }
    }

    /// The live cells, without copying them.
    ///
    /// ```
    /// assert!(lifelike::Snapshot::default().into_pattern()?.is_empty());
    /// # Ok::<(), lifelike::SnapshotError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`pattern`](Self::pattern).
    pub fn into_pattern(self) -> Result<Pattern, SnapshotError> {
        match self.cells {
            Content::Pattern(pattern) => Ok(pattern),
            Content::Tree(tree) => tree.to_pattern(LIVE_CELL_LIMIT),
        }
    }

    /// Counts the live cells, or on a live [`background`](Self::background) the dead ones.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().population(), 0);
    /// ```
    pub fn population(&self) -> Count {
        self.cells.population()
    }

    /// The highest state of any cell, as [`Pattern::max_state`] gives it. Nothing is expanded.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().max_state(), 0);
    /// ```
    pub fn max_state(&self) -> u8 {
        self.cells.max_state()
    }

    /// Whether the endless background is alive, as under a rule with B0 it can be. The snapshot's
    /// cells are those that differ from it. A bounded grid has no background, and gives `false`.
    ///
    /// ```
    /// assert!(!lifelike::Snapshot::default().background());
    /// ```
    pub fn background(&self) -> bool {
        self.background
    }

    /// The same cells, as the exceptions on a live or a dead [`background`](Self::background).
    /// This has no effect on a bounded grid.
    ///
    /// ```
    /// assert!(lifelike::Snapshot::default().with_background(true).background());
    /// ```
    #[must_use]
    pub fn with_background(mut self, alive: bool) -> Self {
        self.background = alive && !is_finite(self.topology());
        self
    }

    /// The rule together with the topology.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().spec().to_string(), "B3/S23");
    /// ```
    pub fn spec(&self) -> &RuleSpec {
        &self.spec
    }

    /// The rule.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().rule(), &lifelike::Rule::life());
    /// ```
    pub fn rule(&self) -> &Rule {
        self.spec.rule()
    }

    /// The plane, or the bounded grid that the cells are on.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().topology(), lifelike::Topology::plane());
    /// ```
    pub fn topology(&self) -> Topology {
        self.spec.topology()
    }

    /// The generation that the cells are at.
    ///
    /// ```
    /// assert_eq!(*lifelike::Snapshot::default().generation(), 0);
    /// ```
    pub fn generation(&self) -> &Count {
        &self.generation
    }

    /// The pattern's name, if it has one.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().name(), None);
    /// ```
    pub fn name(&self) -> Option<&str> {
        (!self.name.is_empty()).then_some(&self.name)
    }

    /// Who found the pattern or made the file, if that is known.
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().author(), None);
    /// ```
    pub fn author(&self) -> Option<&str> {
        (!self.author.is_empty()).then_some(&self.author)
    }

    /// The comments in order, one for each line of a file.
    ///
    /// ```
    /// assert!(lifelike::Snapshot::default().comments().is_empty());
    /// ```
    pub fn comments(&self) -> &[String] {
        &self.comments
    }

    /// What the reader found odd about the file but let pass, and any cells that a change of rule
    /// dropped.
    ///
    /// ```
    /// assert!(lifelike::Snapshot::default().warnings().is_empty());
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Puts the same cells under another rule and topology. A bare [`Rule`] means the plane.
    ///
    /// Cells that come onto a bounded grid are centred as Golly centres them, so a pattern as
    /// large as the grid fits. They stay put if they were already on a grid of that size.
    /// Along a tube they stay put too. States are treated as in [`set_rule`](Self::set_rule).
    ///
    /// ```
    /// use lifelike::{Pattern, Rule, RuleSpec, Snapshot};
    ///
    /// let mut snapshot = Snapshot::new(Pattern::from([(-70, 900)]), Rule::life());
    /// snapshot.set_spec("B3/S23:T9,9".parse::<RuleSpec>()?)?;
    /// assert!(snapshot.pattern()?.get((4, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cells span more than the grid, as a live background does. Nothing then changes.
    pub fn set_spec(&mut self, spec: impl Into<RuleSpec>) -> Result<(), SnapshotError> {
        let spec = spec.into();
        let topology = spec.topology();
        if self.background && is_finite(topology) {
            return Err(SnapshotError::LiveBackground { topology });
        }
        match self.cells_under(spec.rule()) {
            None => self.cells.move_onto(topology, self.topology())?,
            Some(mut kept) => {
                kept.move_onto(topology, self.topology())?;
                self.keep(kept, spec.rule());
            }
        }
        self.spec = spec;
        Ok(())
    }

    /// Changes the rule, and keeps the topology and the cells.
    ///
    /// Dying cells in states that the new rule lacks are dropped, with a
    /// [warning](Self::warnings).
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default();
    /// snapshot.set_rule("B36/S23".parse()?);
    /// assert_eq!(snapshot.spec().to_string(), "B36/S23");
    /// # Ok::<(), lifelike::RuleError>(())
    /// ```
    pub fn set_rule(&mut self, rule: Rule) {
        if let Some(kept) = self.cells_under(&rule) {
            self.keep(kept, &rule);
        }
        self.spec = RuleSpec::new(rule, self.topology());
    }

    /// The cells whose states the rule has, unless that is all of them.
    fn cells_under(&self, rule: &Rule) -> Option<Content> {
        let states = rule.states();
        (u16::from(self.max_state()) >= states).then(|| self.cells.within_states(states))
    }

    fn keep(&mut self, kept: Content, rule: &Rule) {
        let dropped = self
            .population()
            .checked_sub(&kept.population())
            .unwrap_or_default();
        let message = format!("dying cells in states that {rule} lacks were dropped: {dropped}");
        push_warning(self, None, message);
        self.cells = kept;
    }

    /// Replaces the cells, which stay where they are, as in [`new`](Self::new).
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default();
    /// snapshot.set_pattern([(0, 0), (1, 0)].into());
    /// assert_eq!(snapshot.population(), 2);
    /// ```
    pub fn set_pattern(&mut self, pattern: Pattern) {
        self.cells = Content::Pattern(pattern);
    }

    /// Sets the generation's number. The cells don't change.
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default();
    /// snapshot.set_generation(1103);
    /// assert_eq!(*snapshot.generation(), 1103);
    /// ```
    pub fn set_generation(&mut self, generation: impl Into<Count>) {
        self.generation = generation.into();
    }

    /// Sets the name. An empty one removes it.
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default().with_name("Glider");
    /// snapshot.set_name("");
    /// assert_eq!(snapshot.name(), None);
    /// ```
    pub fn set_name(&mut self, name: impl Into<String>) {
        self.name = name.into();
    }

    /// Sets the author. An empty one removes it.
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default();
    /// snapshot.set_author("Richard K. Guy");
    /// assert_eq!(snapshot.author(), Some("Richard K. Guy"));
    /// ```
    pub fn set_author(&mut self, author: impl Into<String>) {
        self.author = author.into();
    }

    /// Replaces the comments.
    ///
    /// ```
    /// let mut snapshot = lifelike::Snapshot::default();
    /// snapshot.set_comments(["Period 4.", "Moves diagonally."]);
    /// assert_eq!(snapshot.comments().len(), 2);
    /// ```
    pub fn set_comments(&mut self, comments: impl IntoIterator<Item = impl Into<String>>) {
        self.comments = comments.into_iter().map(Into::into).collect();
    }

    /// The snapshot after [`set_spec`](Self::set_spec), which centres cells on a new grid.
    ///
    /// ```
    /// use lifelike::{RuleSpec, Snapshot};
    ///
    /// let snapshot = Snapshot::default().with_spec("B3/S23:P8,6".parse::<RuleSpec>()?)?;
    /// assert_eq!(snapshot.topology().height(), Some(6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the cells span more than the grid.
    pub fn with_spec(mut self, spec: impl Into<RuleSpec>) -> Result<Self, SnapshotError> {
        self.set_spec(spec)?;
        Ok(self)
    }

    /// The snapshot after [`set_rule`](Self::set_rule).
    ///
    /// ```
    /// let seeds = lifelike::Snapshot::default().with_rule("B2/S".parse()?);
    /// assert_eq!(seeds.rule().to_string(), "B2/S");
    /// # Ok::<(), lifelike::RuleError>(())
    /// ```
    #[must_use]
    pub fn with_rule(mut self, rule: Rule) -> Self {
        self.set_rule(rule);
        self
    }

    /// The snapshot after [`set_pattern`](Self::set_pattern).
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().with_pattern([(0, 0)].into()).population(), 1);
    /// ```
    #[must_use]
    pub fn with_pattern(mut self, pattern: Pattern) -> Self {
        self.set_pattern(pattern);
        self
    }

    /// The snapshot after [`set_generation`](Self::set_generation).
    ///
    /// ```
    /// assert_eq!(*lifelike::Snapshot::default().with_generation(30).generation(), 30);
    /// ```
    #[must_use]
    pub fn with_generation(mut self, generation: impl Into<Count>) -> Self {
        self.set_generation(generation);
        self
    }

    /// The snapshot after [`set_name`](Self::set_name).
    ///
    /// ```
    /// assert_eq!(lifelike::Snapshot::default().with_name("Vacuum").name(), Some("Vacuum"));
    /// ```
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.set_name(name);
        self
    }

    /// The snapshot after [`set_author`](Self::set_author).
    ///
    /// ```
    /// let snapshot = lifelike::Snapshot::default().with_author("John Conway");
    /// assert_eq!(snapshot.author(), Some("John Conway"));
    /// ```
    #[must_use]
    pub fn with_author(mut self, author: impl Into<String>) -> Self {
        self.set_author(author);
        self
    }

    /// The snapshot after [`set_comments`](Self::set_comments).
    ///
    /// ```
    /// let snapshot = lifelike::Snapshot::default().with_comments(["Nothing happens."]);
    /// assert_eq!(snapshot.comments(), ["Nothing happens."]);
    /// ```
    #[must_use]
    pub fn with_comments(mut self, comments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.set_comments(comments);
        self
    }
}

fn is_finite(topology: Topology) -> bool {
    topology.width().is_some() && topology.height().is_some()
}

impl Default for Snapshot {
    fn default() -> Self {
        Self::new(Pattern::new(), Rule::life())
    }
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            cells,
            background,
            spec,
            generation,
            name,
            author,
            comments,
            warnings: _,
        } = self;
        (spec, generation, background) == (&other.spec, &other.generation, &other.background)
            && (name, author, comments) == (&other.name, &other.author, &other.comments)
            && *cells == other.cells
    }
}

impl Eq for Snapshot {}
