//! The dying states of Generations rules, on bit planes.
//!
//! Plane 0 says whether a cell's state is not 0. The others hold the binary digits of its *age*,
//! the state less one, lowest first. A circuit sees only the cells in state 1; its output then
//! decides which of them start to age, and where empty cells are born.

use crate::isa::{Isa, PlainLoop, Scalar};

/// Enough for 256 states.
pub const MAX_PLANES: usize = 9;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Decay {
    /// The age after which a cell is empty.
    last_age: u8,
}

impl Decay {
    /// `None` for two states.
    pub(crate) fn new(states: u16) -> Option<Self> {
        (states > 2).then(|| Self {
            last_age: (states - 2) as u8,
        })
    }

    #[inline(always)]
    pub(crate) fn planes(self) -> usize {
        2 + self.last_age.ilog2() as usize
    }

    /// The cells in state 1.
    #[inline(always)]
    pub(crate) fn alive<I: Isa>(self, planes: &[I::V]) -> I::V {
        let mut alive = planes[0];
        for &digit in &planes[1..self.planes()] {
            alive = alive & !digit;
        }
        alive
    }

    /// Advances one generation, given the circuit's output for [`Self::alive`].
    #[inline(always)]
    pub(crate) fn advance<I: Isa>(self, isa: I, planes: &mut [I::V], circuit_output: I::V) {
        let (occupied, digits) = planes[..self.planes()].split_at_mut(1);
        let (mut dying, mut expires) = (isa.splat(0), isa.splat(u64::MAX));
        for (place, &digit) in digits.iter().enumerate() {
            dying = dying | digit;
            expires = expires
                & if self.last_age >> place & 1 == 1 {
                    digit
                } else {
                    !digit
                };
        }
        let mut carry = dying | (occupied[0] & !circuit_output);
        occupied[0] = (circuit_output & !dying) | (carry & !expires);
        for digit in digits {
            (*digit, carry) = ((*digit ^ carry) & !expires, *digit & carry);
        }
    }

    /// With a circuit's output, [`Self::advance`] on slices of one length. Without, replaces
    /// plane 0 by [`Self::alive`]. Stops before the first incomplete vector, and returns where.
    #[inline(always)]
    pub(crate) fn advance_from<I: Isa>(
        self,
        isa: I,
        mut at: usize,
        planes: &mut [&mut [u64]],
        circuit_output: Option<&[u64]>,
    ) -> usize {
        let mut vectors = [isa.splat(0); MAX_PLANES];
        while at + I::LANES <= planes[0].len() {
            for (vector, plane) in vectors.iter_mut().zip(&*planes) {
                *vector = isa.load(&plane[at..]);
            }
            if let Some(output) = circuit_output {
                self.advance(isa, &mut vectors, isa.load(&output[at..]));
                for (&vector, plane) in vectors.iter().zip(&mut *planes) {
                    isa.store(vector, &mut plane[at..]);
                }
            } else {
                isa.store(self.alive::<I>(&vectors), &mut planes[0][at..]);
            }
            at += I::LANES;
        }
        at
    }
}

/// [`Decay::advance_from`] the start to the end.
pub(crate) struct DecayLoop<'a, 'b>(
    pub(crate) Decay,
    pub(crate) &'a mut [&'b mut [u64]],
    pub(crate) Option<&'a [u64]>,
);

impl PlainLoop for DecayLoop<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Isa>(self, isa: I) {
        let Self(decay, planes, circuit_output) = self;
        let done = decay.advance_from(isa, 0, planes, circuit_output);
        if I::LANES > 1 {
            decay.advance_from(Scalar, done, planes, circuit_output);
        }
    }
}
