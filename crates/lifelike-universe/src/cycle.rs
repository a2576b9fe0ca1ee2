//! Finding when a world repeats, while it is only checked every so many generations.
//!
//! This is Brent's method: one earlier state, the *sample*, is kept, and replaced after twice as
//! long each time. Checks that are a stride apart meet the sample only at a common multiple of the
//! stride and the period, which may be hundreds of periods. So a long run also hashes each of the
//! `span` generations before the sample, and looks up its own hash every `span` generations. Once
//! in every period that must find one, which says how many generations ahead the sample recurs.
//! A hash only chooses when to check: the cells themselves are compared.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashMap;

/// Hashing waits until the sample is this many spans old, since common periods show before then.
const SPANS_BEFORE_HASHING: u64 = 32;
/// With fewer spans left than this, single steps and their hashes would slow the run.
const SPANS_WORTH_HASHING: u64 = 2048;

pub(crate) struct CycleFinder<S> {
    sample: Option<S>,
    /// The generations since the sample.
    age: u64,
    /// The age at which the sample is replaced.
    lifetime: u64,
    /// For the hash of each state, how many generations before the sample it came.
    leads: HashMap<u64, u64>,
    /// How many generations were hashed, and so the most that may pass between two look-ups.
    span: u64,
    /// The generations still to be hashed before the next sample.
    to_hash: u64,
    /// The generations until the present state is next looked up in `leads`.
    until_look_up: u64,
}

impl<S: Clone + Eq + Hash> CycleFinder<S> {
    pub(crate) fn new(sample: Option<S>) -> Self {
        Self {
            sample,
            age: 0,
            lifetime: 0,
            leads: HashMap::new(),
            span: 0,
            to_hash: 0,
            until_look_up: 0,
        }
    }

    /// The most generations that may pass before the next [`check`](Self::check).
    pub(crate) fn longest_step(&self) -> u64 {
        match self.to_hash {
            0 if self.leads.is_empty() => u64::MAX,
            0 => self.until_look_up,
            _ => 1,
        }
    }

    /// Takes the state after `passed` more generations. If it is a repeat, returns the earlier
    /// state and how long ago that was. `span` is a number of generations that the caller can
    /// advance at full speed, and `remaining` is how many its run has left.
    pub(crate) fn check(
        &mut self,
        state: &S,
        passed: u64,
        span: u64,
        remaining: u64,
    ) -> Option<(S, u64)> {
        self.age += passed;
        if let Some(earlier) = self.sample.take_if(|sample| sample == state) {
            (self.lifetime, self.to_hash) = (u64::MAX, 0);
            self.leads.clear();
            return Some((earlier, self.age));
        }
        if self.age < self.lifetime {
            self.until_look_up = self.until_look_up.saturating_sub(passed);
            if self.until_look_up == 0 && !self.leads.is_empty() {
                let lead = self.leads.get(&self.leads.hasher().hash_one(state));
                self.until_look_up = lead.copied().unwrap_or(self.span);
            }
            return None;
        }
        if self.to_hash > 0 {
            self.to_hash -= passed;
        } else {
            self.leads.clear();
            if self.age / span >= SPANS_BEFORE_HASHING && remaining / span >= SPANS_WORTH_HASHING {
                (self.span, self.to_hash, self.until_look_up) = (span, span, span);
            }
        }
        if self.to_hash > 0 {
            let hash = self.leads.hasher().hash_one(state);
            self.leads.insert(hash, self.to_hash);
        } else if remaining > 0 {
            match &mut self.sample {
                Some(sample) => sample.clone_from(state),
                None => self.sample = Some(state.clone()),
            }
            (self.age, self.lifetime) = (0, 2 * self.age);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_period_is_found_within_a_few_rounds_whatever_the_stride() {
        for (start, period) in [(0, 167_956), (1, 99_991), (500_000, 77_777), (9, 1_000_003)] {
            let state_at = |time: u64| time.min(start) + time.saturating_sub(start) % period;
            let (mut finder, mut time) = (CycleFinder::new(None), 0);
            let age = loop {
                let passed = finder.longest_step().min(840);
                time += passed;
                assert!(time < 4 * (start + period), "{period} was missed");
                if let Some((_, age)) = finder.check(&state_at(time), passed, 1680, u64::MAX) {
                    break age;
                }
            };
            assert_eq!(age, period);
        }
    }
}
