//! Circular lists, compared without regard to where they start.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// A circular list that is not empty. Two are equal if one is a rotation of the other.
#[derive(Debug)]
pub struct Necklace<T> {
    /// Rotated to be least in dictionary order.
    beads: Vec<T>,
    /// Where the first bead stood in the original list.
    pub start: usize,
    /// The least rotation that leaves the list unchanged.
    pub period: usize,
}

impl<T: Ord> Necklace<T> {
    /// Joins the ends of a list.
    pub fn new(mut beads: Vec<T>) -> Self {
        let (start, period) = least_rotation(beads.len(), |index| &beads[index]);
        beads.rotate_left(start);
        Self {
            beads,
            start,
            period,
        }
    }

    #[cfg(feature = "std")]
    pub(crate) fn beads(&self) -> &[T] {
        &self.beads
    }
}

impl<T: PartialEq> PartialEq for Necklace<T> {
    fn eq(&self, other: &Self) -> bool {
        self.beads == other.beads
    }
}

/// The first start from which a circular list is least in dictionary order, and the list's period.
///
/// Two starts are compared at a time. When one loses after `matched` equal beads, so do the
/// `matched` starts after it, which makes the search linear.
pub(crate) fn least_rotation<T: Ord>(len: usize, bead: impl Fn(usize) -> T) -> (usize, usize) {
    let bead = |index: usize| bead(if index < len { index } else { index - len });
    let (mut best, mut rival, mut matched) = (0, 1, 0);
    while rival < len {
        if matched == len {
            return (best, rival - best);
        }
        (best, rival, matched) = match bead(best + matched).cmp(&bead(rival + matched)) {
            Ordering::Equal => (best, rival, matched + 1),
            Ordering::Less => (best, rival + matched + 1, 0),
            Ordering::Greater => {
                let next = rival.max(best + matched + 1);
                (next, next + 1, 0)
            }
        };
    }
    (best, len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_agrees_with_trying_each_rotation() {
        for len in 1..=8 {
            for code in 0..3usize.pow(len as u32) {
                let bead = |index: usize| code / 3usize.pow((index % len) as u32) % 3;
                let rotation = |start: usize| (start..start + len).map(bead).collect::<Vec<_>>();
                let start = (0..len).min_by_key(|&start| rotation(start));
                let period = (1..=len).find(|&period| rotation(period) == rotation(0));
                assert_eq!(
                    Some(least_rotation(len, bead)),
                    start.zip(period),
                    "{:?}",
                    rotation(0)
                );
            }
        }
    }
}
