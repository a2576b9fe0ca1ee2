//! `Phases`: a periodic pattern at every time.

use alloc::vec::Vec;
use core::slice;

use crate::{MovingBox, Pattern, PatternError};

/// One period of a still life, oscillator or spaceship, which gives every generation of it, past
/// and future. `lifelike::phases` finds them.
///
/// A phase is usually a [`Pattern`]. An engine can keep them in a form of its own.
///
/// ```
/// # use lifelike_cells::{Pattern, Phases};
/// let level = Pattern::from([(0, 1), (1, 1), (2, 1)]);
/// let upright = Pattern::from([(1, 0), (1, 1), (1, 2)]);
/// let blinker = Phases::new(vec![level, upright.clone()], (0, 0));
/// assert_eq!(blinker.at(-1001)?, upright);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Phases<P = Pattern> {
    phases: Vec<P>,
    shift: (i64, i64),
}

impl<P> Phases<P> {
    /// Takes generations 0 to period - 1, each where it lies, and how far generation 0 has moved
    /// when it comes back.
    ///
    /// # Panics
    /// If there are no phases.
    pub fn new(phases: Vec<P>, shift: (i64, i64)) -> Self {
        assert!(!phases.is_empty(), "a period is at least 1");
        Self { phases, shift }
    }

    /// How many phases there are.
    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    /// How far the pattern moves in a period, as (rightwards, downwards).
    pub fn shift(&self) -> (i64, i64) {
        self.shift
    }

    /// Generations 0 to period - 1.
    pub fn as_slice(&self) -> &[P] {
        &self.phases
    }

    /// Iterates over generations 0 to period - 1.
    pub fn iter(&self) -> slice::Iter<'_, P> {
        self.phases.iter()
    }

    /// The phase that the pattern is in at a generation, and how far to move it.
    #[inline]
    pub fn locate(&self, generation: i128) -> (&P, [i128; 2]) {
        let period = self.phases.len() as i64;
        // Division takes several times as long in 128 bits.
        let laps = i64::try_from(generation).map_or_else(
            |_| generation.div_euclid(period.into()),
            |generation| generation.div_euclid(period).into(),
        );
        let phase = generation.wrapping_sub(laps.wrapping_mul(period.into()));
        let offset = [self.shift.0, self.shift.1].map(|step| laps.saturating_mul(step.into()));
        (&self.phases[phase as usize], offset)
    }
}

impl Phases {
    /// The cells at any generation. A negative one runs the pattern backwards.
    ///
    /// # Errors
    /// If a cell would lie beyond 64-bit coordinates.
    pub fn at(&self, generation: i64) -> Result<Pattern, PatternError> {
        match self.locate(generation.into()) {
            (phase, [0, 0]) => Ok(phase.clone()),
            (phase, offset) => phase.mapped(crate::Symmetry::Identity, offset),
        }
    }

    /// The box that the pattern stays in, under the conditions of [`MovingBox::new`].
    pub fn moving_box(&self) -> Option<MovingBox> {
        let boxes: Option<Vec<_>> = self.iter().map(Pattern::bounding_box).collect();
        MovingBox::new(self.period(), self.shift, boxes?)
    }
}

impl<'a, P> IntoIterator for &'a Phases<P> {
    type Item = &'a P;
    type IntoIter = slice::Iter<'a, P>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
