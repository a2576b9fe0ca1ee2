//! Guessing a period from a growing population.

/// A period must hold for this many generations beyond three full rounds.
const CONFIRMATION: usize = 32;

/// The least period over which the latest populations rise by steady amounts. The amount may
/// depend on the phase, as it does when the objects that are added oscillate.
pub(super) fn guess_period(populations: &[u64]) -> Option<u64> {
    let last = populations.len().checked_sub(1)?;
    let back = |generations: usize| populations[last - generations];
    let is_steady = |&period: &usize| {
        let is_straight = |at| back(at) + back(at + 2 * period) == 2 * back(at + period);
        back(0) > back(period) && (0..period + CONFIRMATION).all(is_straight)
    };
    let longest = populations.len().saturating_sub(CONFIRMATION) / 3;
    (1..=longest).find(is_steady).map(|period| period as u64)
}
