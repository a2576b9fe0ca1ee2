//! Updates left to chance.
//!
//! The asynchronous and stochastic schemes let the kernel take a whole step, and then undo or spoil
//! part of it under random masks, 64 cells at a time. Each mask has a stream of its own, seeded by
//! the fair words of the user's seed, so that a soup made from the same seed is unrelated to them.

use core::fmt;

use lifelike_grid::{Grid, RandomWords, Seed, rows};
use lifelike_rule::Transition;

use crate::VariantError;
use crate::error::{random_words, try_resize};

/// Steps a `Grid` with an element of chance, under any rule and on any surface.
///
/// The seed is a number or any text. The same seed gives the same run on every machine, however it
/// is divided into calls. A clone carries on just as the original would.
///
/// ```
/// # use lifelike_variants::{Updater, Grid, Rule};
/// let mut grid = Grid::torus(64, 64, Rule::life())?;
/// grid.fill_random(0.5, 1)?;
/// let mut again = grid.clone();
/// Updater::asynchronous(0.8, 7)?.advance(&mut grid, 50)?;
/// Updater::asynchronous(0.8, 7)?.advance(&mut again, 50)?;
/// assert_eq!(grid, again);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Updater {
    scheme: Scheme,
    scratch: Vec<u64>,
}

#[derive(Clone, Debug)]
enum Scheme {
    Asynchronous(RandomWords),
    Stochastic([RandomWords; 2]),
    RandomOrder(RandomWords),
}

impl Updater {
    /// In each generation, each cell follows the rule with probability `alpha` and otherwise stays
    /// as it is. An `alpha` of 1 is the ordinary step.
    ///
    /// ```
    /// # use lifelike_variants::{Grid, Rule, Updater};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.set((3, 3), true)?;
    /// Updater::asynchronous(0.0, 1)?.step(&mut grid)?;
    /// assert!(grid.get((3, 3))); // its turn never comes
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `alpha` isn't between 0 and 1.
    pub fn asynchronous(alpha: f64, seed: impl Into<Seed>) -> Result<Self, VariantError> {
        let [seed] = seeds(seed.into());
        let turns = random_words("alpha", alpha, seed)?;
        Ok(Self::new(Scheme::Asynchronous(turns)))
    }

    /// Each birth that the rule calls for happens with probability `birth`, and each survival with
    /// probability `survival`. Under a Generations rule, a cell that fails to survive starts dying.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// # use lifelike_variants::{Grid, Rule, Updater};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.place(&zoo::find("blinker")?.pattern(), (2, 2))?;
    /// Updater::stochastic(0.0, 1.0, 1)?.step(&mut grid)?;
    /// assert_eq!(grid.population(), 1); // the middle survives, and nothing is born
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a probability isn't between 0 and 1.
    pub fn stochastic(
        birth: f64,
        survival: f64,
        seed: impl Into<Seed>,
    ) -> Result<Self, VariantError> {
        let [birth_seed, survival_seed] = seeds(seed.into());
        Ok(Self::new(Scheme::Stochastic([
            random_words("birth probability", birth, birth_seed)?,
            random_words("survival probability", survival, survival_seed)?,
        ])))
    }

    /// In each generation every cell updates once, in a new random order, and sees the cells that
    /// went before it as they now are. This goes cell by cell, and takes 8 bytes for each.
    ///
    /// ```
    /// # use lifelike_patterns::zoo;
    /// # use lifelike_variants::{Grid, Rule, Updater};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// grid.place(&zoo::find("block")?.pattern(), (2, 2))?;
    /// Updater::random_order("monday").advance(&mut grid, 10)?;
    /// assert_eq!(grid.population(), 4); // a still life is still in any order
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_order(seed: impl Into<Seed>) -> Self {
        let [seed] = seeds(seed.into());
        Self::new(Scheme::RandomOrder(fair_words(seed)))
    }

    fn new(scheme: Scheme) -> Self {
        let scratch = Vec::new();
        Self { scheme, scratch }
    }

    /// Advances the grid one generation.
    ///
    /// ```
    /// # use lifelike_variants::{Grid, Rule, Updater};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// Updater::random_order(1).step(&mut grid)?;
    /// assert_eq!(grid.generation(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Self::advance`].
    pub fn step(&mut self, grid: &mut Grid) -> Result<(), VariantError> {
        self.advance(grid, 1)
    }

    /// Advances the grid any number of generations.
    ///
    /// ```
    /// # use lifelike_variants::{Grid, Rule, Updater};
    /// let mut grid = Grid::torus(8, 8, Rule::life())?;
    /// Updater::asynchronous(0.5, 1)?.advance(&mut grid, 10)?;
    /// assert_eq!(grid.generation(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there isn't the working memory, which is taken before anything changes.
    pub fn advance(&mut self, grid: &mut Grid, generations: u64) -> Result<(), VariantError> {
        let cells = u128::from(grid.width()) * u128::from(grid.height());
        let words = u128::from(grid.width().div_ceil(64)) * u128::from(grid.height());
        let needed = match self.scheme {
            Scheme::Asynchronous(_) => words * (1 + rows::plane_count(grid) as u128),
            Scheme::Stochastic(_) => words * 2,
            Scheme::RandomOrder(_) => cells,
        };
        let scratch = &mut self.scratch;
        try_resize(scratch, needed, cells)?;
        for _ in 0..generations {
            match &mut self.scheme {
                Scheme::Asynchronous(turns) => step_some(grid, turns, scratch),
                Scheme::Stochastic(luck) => step_unreliably(grid, luck, scratch),
                Scheme::RandomOrder(fair) => step_in_turn(grid, fair, scratch),
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Updater {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Updater")
            .field("scheme", &self.scheme)
            .finish_non_exhaustive()
    }
}

fn fair_words(seed: Seed) -> RandomWords {
    RandomWords::new(0.5, seed).expect("a half is a probability")
}

fn seeds<const N: usize>(seed: Seed) -> [Seed; N] {
    let mut fair = fair_words(seed);
    core::array::from_fn(|_| fair.draw().into())
}

fn words(grid: &Grid, plane: usize) -> impl Iterator<Item = u64> {
    rows::plane_words(grid, plane).flatten().copied()
}

fn words_mut(grid: &mut Grid, plane: usize) -> impl Iterator<Item = &mut u64> {
    rows::plane_words_mut(grid, plane).flatten()
}

fn step_some(grid: &mut Grid, turns: &mut RandomWords, scratch: &mut [u64]) {
    let planes = rows::plane_count(grid);
    let (updating, before) = scratch.split_at_mut(scratch.len() / (1 + planes));
    updating.fill_with(|| turns.draw());
    let old_words = (0..planes).flat_map(|plane| words(grid, plane));
    (before.iter_mut().zip(old_words)).for_each(|(saved, word)| *saved = word);
    grid.step();
    for (plane, before) in before.chunks(updating.len()).enumerate() {
        for ((word, old), updating) in words_mut(grid, plane).zip(before).zip(&*updating) {
            *word = *word & updating | old & !updating;
        }
    }
}

fn step_unreliably(grid: &mut Grid, luck: &mut [RandomWords; 2], scratch: &mut [u64]) {
    let (unborn, failing) = scratch.split_at_mut(scratch.len() / 2);
    let ([births, survivals], planes) = (luck, rows::plane_count(grid));
    for ((word, unborn), failing) in words(grid, 0).zip(&mut *unborn).zip(&mut *failing) {
        (*unborn, *failing) = (!word & !births.draw(), word & !survivals.draw());
    }
    grid.step();
    // A cell that was not dead, and is now neither dead nor dying, has survived.
    for (word, failing) in words(grid, 0).zip(&mut *failing) {
        *failing &= word;
    }
    for plane in 1..planes {
        (words(grid, plane).zip(&mut *failing)).for_each(|(age, failing)| *failing &= !age);
    }
    (words_mut(grid, 0).zip(&*unborn)).for_each(|(word, unborn)| *word &= !unborn);
    // With two states that clears the cell, and with more it makes its age 1.
    let last_gasp = usize::from(planes > 1);
    (words_mut(grid, last_gasp).zip(&*failing)).for_each(|(word, failing)| *word ^= failing);
}

fn step_in_turn(grid: &mut Grid, fair: &mut RandomWords, order: &mut [u64]) {
    // The "inside-out" shuffle, which fills the list as it goes.
    for cell in 0..order.len() {
        let place = ((u128::from(fair.draw()) * (cell as u128 + 1)) >> 64) as usize;
        order[cell] = order[place];
        order[place] = cell as u64;
    }
    let width = u64::from(grid.width());
    for &cell in &*order {
        let (x, y) = ((cell % width) as i64, (cell / width) as i64);
        let block = (0..9).fold(0, |block, at| {
            block << 1 | u16::from(grid.state((x + at % 3 - 1, y + at / 3 - 1)) == 1)
        });
        let Transition::Block(rule) = grid.rule().transition();
        let next = match grid.state((x, y)) {
            0 | 1 if rule.is_alive_next(block) => 1,
            0 => 0,
            state => ((u16::from(state) + 1) % grid.rule().states()) as u8,
        };
        grid.set_state((x, y), next)
            .expect("the cell is in the grid, and the state in the rule");
    }
    grid.set_generation(grid.generation().saturating_add(1));
}
