//! What the engines have in common.
//!
//! An engine stores the cells that differ from the background, so that a rule with B0 still has
//! a finite pattern.

use lifelike_rule::{Rule, Transition};

/// Why an engine stopped short. Its cells are valid all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The [`Poll`] said so.
    Interrupted,
    /// The live data does not fit under the cap.
    OutOfMemory,
    /// Tiles only: coordinates would pass 2^61.
    OutOfRange,
}

/// Told about every 20 to 100 microseconds of the work done since the last call, in nanoseconds
/// estimated from counters, and of the generations that this run has completed. `false` means
/// stop soon.
pub(crate) type Poll<'a> = &'a mut dyn FnMut(u64, u64) -> bool;

/// The state of the cells far from the pattern, `generations` later.
pub(crate) fn background_after(rule: &Rule, background: bool, generations: u64) -> bool {
    let Transition::Block(rule) = rule.transition();
    let next = |alive| rule.next_background(alive);
    // A map of two states repeats with period 2 at most, from its first step on.
    match generations {
        0 => background,
        odd if odd % 2 == 1 => next(background),
        _ => next(next(background)),
    }
}
