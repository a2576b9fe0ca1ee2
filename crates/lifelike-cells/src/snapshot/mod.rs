//! `Snapshot`: what a pattern file holds. Its cells and generation are here, its rule and grid in
//! `spec`, and what people wrote about it in `notes`.

mod content;
mod notes;
mod spec;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use lifelike_rule::{Rule, RuleSpec};

pub(crate) use self::content::Content;
use crate::tree::{Bounds, LIVE_CELL_LIMIT};
use crate::{Count, Pattern, PatternError, Rect, Warning};

/// What a pattern file holds: cells, their rule and topology, a generation, and some notes.
///
/// Readers make snapshots and engines start from them. On a bounded topology the cells are in
/// the grid's coordinates, with its top-left corner at `(0, 0)`. `==` compares everything but
/// the [`board`](Self::board) and the [`warnings`](Self::warnings). The default is an empty plane under Life.
///
/// Cells from a macrocell file stay compressed, so there may be far more than fit in memory.
///
/// ```
/// # use lifelike_cells::{Pattern, Rule, Snapshot};
/// let blinker = Pattern::from([(0, 0), (1, 0), (2, 0)]);
/// let snapshot = Snapshot::new(blinker, Rule::life()).with_name("Blinker");
/// assert_eq!(snapshot.name(), Some("Blinker"));
/// assert_eq!(snapshot.population(), 3);
/// ```
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) cells: Content,
    board: Option<Rect>,
    background: bool,
    spec: RuleSpec,
    generation: Count,
    name: String,
    author: String,
    comments: Vec<String>,
    pub(crate) warnings: Vec<Warning>,
}

impl Snapshot {
    /// These cells at generation 0, under a [`Rule`] on the plane or under a [`RuleSpec`].
    ///
    /// The cells stay where they are, and an engine or a writer refuses any that lie outside a
    /// bounded grid or have a state that the rule lacks. To fit them to the spec instead, use
    /// [`with_spec`](Self::with_spec).
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, RuleSpec, Snapshot};
    /// let spec: RuleSpec = "B36/S23:T24,24".parse()?;
    /// let snapshot = Snapshot::new(Pattern::from([(2, 3)]), spec);
    /// assert!(snapshot.pattern()?.get((2, 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(pattern: Pattern, spec: impl Into<RuleSpec>) -> Self {
        Self {
            cells: Content::Pattern(pattern),
            board: None,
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
    /// # Errors
    /// If the cells are in a compressed form and number more than 10<sup>9</sup>, are scattered
    /// over more than 2<sup>24</sup> stretches of 64 cells, or lie beyond `i64` coordinates.
    /// A snapshot that was made from a `Pattern` or read from RLE never fails.
    pub fn pattern(&self) -> Result<Cow<'_, Pattern>, PatternError> {
        match &self.cells {
            Content::Pattern(pattern) => Ok(Cow::Borrowed(pattern)),
            Content::Tree(tree) => tree.to_pattern(LIVE_CELL_LIMIT).map(Cow::Owned),
        }
    }

    /// The live cells, without copying them.
    ///
    /// # Errors
    /// As for [`pattern`](Self::pattern).
    pub fn into_pattern(self) -> Result<Pattern, PatternError> {
        match self.cells {
            Content::Pattern(pattern) => Ok(pattern),
            Content::Tree(tree) => tree.to_pattern(LIVE_CELL_LIMIT),
        }
    }

    /// Counts the live cells, or on a live [`background`](Self::background) the dead ones.
    pub fn population(&self) -> Count {
        self.cells.population()
    }

    /// Whether the [`population`](Self::population) is 0.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The smallest rectangle around the cells, or `None` if there are none. Nothing is expanded.
    ///
    /// # Errors
    /// If the cells reach beyond `i64` coordinates. [`size`](Self::size) still measures them.
    pub fn bounding_box(&self) -> Result<Option<Rect>, PatternError> {
        let to_rect = |bounds: Bounds| bounds.to_rect().ok_or(PatternError::OutOfRange);
        self.cells.bounds().map(to_rect).transpose()
    }

    /// The width and height of the cells' bounding box, wherever it lies. Both are 0 if there are
    /// none.
    pub fn size(&self) -> (Count, Count) {
        let sides = |bounds: Bounds| (bounds.width(), bounds.height());
        self.cells.bounds().map(sides).unwrap_or_default()
    }

    /// The rectangle that the file drew or declared, with its dead margins, if it gave one.
    ///
    /// [`set_spec`](Self::set_spec) centres this on a grid, so a board as large as the grid keeps
    /// every cell in its place.
    pub fn board(&self) -> Option<Rect> {
        self.board
    }

    /// The same cells with this [`board`](Self::board), which grows to hold them all.
    #[must_use]
    pub fn with_board(mut self, board: Option<Rect>) -> Self {
        self.board = match self.bounding_box() {
            Ok(cells) => board.map(|board| board.union(cells.unwrap_or(board))),
            Err(_) => None,
        };
        self
    }

    /// The highest state of any cell, as [`Pattern::max_state`] gives it. Nothing is expanded.
    pub fn max_state(&self) -> u8 {
        self.cells.max_state()
    }

    /// Whether the endless background is alive, as under a rule with B0 it can be. The snapshot's
    /// cells are those that differ from it. A bounded grid has no background, and gives `false`.
    pub fn background(&self) -> bool {
        self.background
    }

    /// The same cells, as the exceptions on a live or a dead [`background`](Self::background).
    /// A bounded grid has none, so there a live one only adds a [warning](Self::warnings).
    #[must_use]
    pub fn with_background(mut self, alive: bool) -> Self {
        self.background = alive && Rect::of_grid(self.topology()).is_none();
        if alive && !self.background {
            let message =
                "a bounded grid has no background, so its cells were taken as the live ones";
            self.add_warning(None, message);
        }
        self
    }

    /// The generation that the cells are at.
    pub fn generation(&self) -> Count {
        self.generation.clone()
    }

    /// Replaces the cells, which stay where they are, as in [`new`](Self::new).
    pub fn set_pattern(&mut self, pattern: Pattern) {
        self.cells = Content::Pattern(pattern);
        self.board = None;
    }

    /// Sets the generation's number. The cells don't change.
    pub fn set_generation(&mut self, generation: impl Into<Count>) {
        self.generation = generation.into();
    }

    /// The snapshot after [`set_pattern`](Self::set_pattern).
    #[must_use]
    pub fn with_pattern(mut self, pattern: Pattern) -> Self {
        self.set_pattern(pattern);
        self
    }

    /// The snapshot after [`set_generation`](Self::set_generation).
    #[must_use]
    pub fn with_generation(mut self, generation: impl Into<Count>) -> Self {
        self.set_generation(generation);
        self
    }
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
            board: _,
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
