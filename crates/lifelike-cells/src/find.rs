//! Finding and replacing the parts of a pattern that match a [`Template`].
//!
//! Every live cell is tried as the anchor of every variant of the template, 64 at a time. A word of
//! candidates is ANDed with the pattern shifted by each required cell's offset, until none is left.

use alloc::vec;
use alloc::vec::Vec;

use crate::orientation::{Wide, narrowed, widened};
use crate::template::Variant;
use crate::words::{self, Word};
use crate::{Paste, Pattern, PatternError, Point, Symmetry, Template};

/// A place where a [`Template`] matches, from [`Pattern::find`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    cells: Pattern,
    symmetry: Symmetry,
    phase: usize,
    /// How far the template moves, after it is turned about its origin.
    offset: Wide,
}

impl Match {
    /// The live cells that matched, where they are.
    pub fn cells(&self) -> &Pattern {
        &self.cells
    }

    /// The top-left corner of the cells' bounding box.
    pub fn position(&self) -> Point {
        let bounds = self.cells.bounding_box();
        bounds.expect("a match has a live cell").top_left()
    }

    /// How the template was turned or reflected. Of several ways that match the same cells, it is
    /// the first in [`Symmetry::ALL`].
    pub fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// The index of the template's phase: the first that matches with that symmetry.
    pub fn phase(&self) -> usize {
        self.phase
    }

    /// Turns and moves a pattern just as the template was turned and moved to match.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Template};
    /// let scene = Pattern::from([(20, 7), (20, 8), (20, 9)]);
    /// let found = scene.find(&Template::new(&"3o!".parse()?).in_any_orientation());
    /// let beyond_the_end = Pattern::from([(5, 0)]);
    /// assert_eq!(found[0].align(&beyond_the_end)?, Pattern::from([(20, 12)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a live cell would leave the range of `i64`.
    pub fn align(&self, pattern: &Pattern) -> Result<Pattern, PatternError> {
        pattern.mapped(self.symmetry, self.offset)
    }
}

impl Pattern {
    /// Every place where the template matches, in the reading order of their first cells.
    ///
    /// Matches may overlap, but no two have the same cells. For a given template, the time is about
    /// proportional to the pattern's population, however far apart the cells are.
    pub fn find(&self, template: &Template) -> Vec<Match> {
        let mut matches = Vec::new();
        // For each distinct set of live cells, the anchors in this word at which it has matched.
        let mut matched = vec![0; template.variants.len()];
        for word in words::from_pattern(self) {
            let (mut nearby, start) = (Surroundings::new(self, word), matches.len());
            matched.fill(0);
            for variant in &template.variants {
                let candidates = word.bits & !matched[variant.first_alike];
                let bits = nearby.anchors(variant, candidates);
                for anchor in (Word { bits, ..word }).cells() {
                    if let Some(found) = self.match_at(variant, widened(anchor)) {
                        matched[variant.first_alike] |= 1 << (anchor.x & 63);
                        matches.push(found);
                    }
                }
            }
            matches[start..].sort_by_key(|found| found.cells.cells().next());
        }
        matches
    }

    /// Replaces each match of the template, and returns how many it replaced.
    ///
    /// `with` is given in the template's coordinates, and is [aligned](Match::align) to each match.
    /// Of matches that share a live cell, only the first is replaced. All are found and erased
    /// before any replacement is pasted, so a replacement is never itself replaced.
    ///
    /// ```
    /// # use lifelike_cells::{Pattern, Template};
    /// let mut scene: Pattern = "2o3b2o$2o3b2o$7bo!".parse()?;
    /// let block = Template::new(&"2o$2o!".parse()?);
    /// assert_eq!(scene.replace(&block, &"bo$obo$bo!".parse()?)?, 1);
    /// assert_eq!(scene.to_string(), ".O...OO.\nO.O..OO.\n.O.....O");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a live cell would leave the range of `i64`. Nothing then changes.
    pub fn replace(&mut self, template: &Template, with: &Self) -> Result<usize, PatternError> {
        let (mut erased, mut added, mut count) = (Self::new(), Self::new(), 0);
        for found in self.find(template) {
            if !found.cells.cells().any(|cell| erased.get(cell)) {
                added.paste(&found.align(with)?, Paste::Or);
                erased |= found.cells;
                count += 1;
            }
        }
        self.paste(&erased, Paste::Erase);
        self.paste(&added, Paste::Or);
        Ok(count)
    }

    /// The match at an anchor where the right cells are live and dead, if their states agree too.
    fn match_at(&self, variant: &Variant, [x, y]: Wide) -> Option<Match> {
        let mut cells = Self::new();
        for &([dx, dy], state) in variant.cells.iter().filter(|cell| cell.1 != 0) {
            let cell = narrowed([x + dx, y + dy]).filter(|&cell| self.state(cell) == state)?;
            cells.set_state(cell, state);
        }
        Some(Match {
            cells,
            symmetry: variant.symmetry,
            phase: variant.phase,
            offset: [x - variant.anchor[0], y - variant.anchor[1]],
        })
    }
}

/// How many rows above and below a word are remembered. Nearly every candidate fails within them.
const CACHED_ROWS: usize = 3;

/// The pattern around one of its words. The nearest words are looked up once for all variants.
struct Surroundings<'a> {
    pattern: &'a Pattern,
    start: Wide,
    /// By row from the top; then the word to the west, the one in line, and the one to the east.
    cache: [[Option<u64>; 3]; 2 * CACHED_ROWS + 1],
}

impl<'a> Surroundings<'a> {
    fn new(pattern: &'a Pattern, word: Word) -> Self {
        Self {
            pattern,
            start: [word.x.into(), word.y.into()],
            cache: Default::default(),
        }
    }

    /// The candidates at which each of the variant's cells is live or dead, as it should be.
    fn anchors(&mut self, variant: &Variant, mut candidates: u64) -> u64 {
        for &([dx, dy], state) in &variant.cells {
            if candidates == 0 {
                break;
            }
            // The cells at this offset from the candidates lie in two words. Either may hold none.
            let (column, shift) = (dx >> 6, (dx & 63) as u32);
            let mut live = 0;
            if candidates << shift != 0 {
                live |= self.word(column, dy) >> shift;
            }
            if candidates.unbounded_shr(64 - shift) != 0 {
                live |= self.word(column + 1, dy) << (64 - shift);
            }
            candidates &= if state == 0 { !live } else { live };
        }
        candidates
    }

    /// The word that lies `column` words to the east and `row` rows down. Beyond `i64` it is 0.
    fn word(&mut self, column: i128, row: i128) -> u64 {
        let key = [self.start[0] + 64 * column, self.start[1] + row];
        let look_up = || narrowed(key).map_or(0, |key| self.pattern.word(key));
        if column.abs() > 1 || row.abs() > CACHED_ROWS as i128 {
            return look_up();
        }
        let cached = &mut self.cache[(row + CACHED_ROWS as i128) as usize][(column + 1) as usize];
        *cached.get_or_insert_with(look_up)
    }
}
