//! The result of a survey. It holds only whole numbers, whose sums don't depend on the order in
//! which the soups end.

use alloc::collections::BTreeMap;
use alloc::{string::String, vec, vec::Vec};
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use super::{Soup, soup_seed};

/// How the soups of an [`EraSurvey`](crate::EraSurvey) ended, and when.
///
/// Each soup died, froze, cycled or stayed unsettled. A lifespan is the first generation of the
/// final cycle; the figures about lifespans leave out the unsettled soups.
///
/// ```
/// # use lifelike_analysis::EraSurvey;
/// let eras = EraSurvey::new("B3/S23:T16,16".parse()?).with_soups(40).run()?;
/// assert_eq!(eras.died() + eras.froze() + eras.cycled() + eras.unsettled(), 40);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Eras {
    seed: String,
    cells: u64,
    soups: u64,
    died: u64,
    froze: u64,
    /// Soups by period, from 2 up.
    periods: BTreeMap<u64, u64>,
    /// Soups by lifespan.
    lifespans: BTreeMap<u64, u64>,
    /// A lifespan and its soup's index.
    longest: Option<(u64, Reverse<u64>)>,
    /// Generations, each with the live cells of all soups together.
    populations: Vec<(u64, u128)>,
}

impl Eras {
    pub(super) fn new(seed: &str, cells: u64, samples: &[u64]) -> Self {
        Self {
            seed: seed.into(),
            cells,
            soups: 0,
            died: 0,
            froze: 0,
            periods: BTreeMap::new(),
            lifespans: BTreeMap::new(),
            longest: None,
            populations: samples.iter().map(|&generation| (generation, 0)).collect(),
        }
    }

    pub(super) fn add(&mut self, soup: &Soup) {
        self.soups += 1;
        for ((_, sum), &population) in self.populations.iter_mut().zip(&soup.populations) {
            *sum += u128::from(population);
        }
        let Some(end) = &soup.end else { return };
        *self.lifespans.entry(end.lifespan).or_default() += 1;
        self.longest = self.longest.max(Some((end.lifespan, Reverse(soup.index))));
        match end.period {
            1 if end.is_empty => self.died += 1,
            1 => self.froze += 1,
            period => *self.periods.entry(period).or_default() += 1,
        }
    }

    /// With the soups of another part of the same survey.
    pub(super) fn merged(mut self, other: Self) -> Self {
        self.soups += other.soups;
        self.died += other.died;
        self.froze += other.froze;
        for (ours, theirs) in [
            (&mut self.periods, other.periods),
            (&mut self.lifespans, other.lifespans),
        ] {
            for (key, soups) in theirs {
                *ours.entry(key).or_default() += soups;
            }
        }
        self.longest = self.longest.max(other.longest);
        for ((_, sum), (_, more)) in self.populations.iter_mut().zip(other.populations) {
            *sum += more;
        }
        self
    }

    fn settled(&self) -> u64 {
        self.lifespans.values().sum()
    }

    /// The soups that were run.
    pub fn soups(&self) -> u64 {
        self.soups
    }

    /// The soups that ended empty for good.
    pub fn died(&self) -> u64 {
        self.died
    }

    /// The soups that ended with live cells that never change.
    pub fn froze(&self) -> u64 {
        self.froze
    }

    /// The soups that ended in a cycle of two generations or more.
    pub fn cycled(&self) -> u64 {
        self.periods.values().sum()
    }

    /// The soups whose lifespan or period is over the limit.
    pub fn unsettled(&self) -> u64 {
        self.soups - self.settled()
    }

    /// The soups that cycled, as `(period, soups)`, shortest first.
    pub fn periods(&self) -> impl Iterator<Item = (u64, u64)> + Clone {
        self.periods.iter().map(|(&period, &soups)| (period, soups))
    }

    /// The whole distribution, as `(lifespan, soups)`, shortest first.
    pub fn lifespans(&self) -> impl Iterator<Item = (u64, u64)> + Clone {
        (self.lifespans.iter()).map(|(&lifespan, &soups)| (lifespan, soups))
    }

    /// The mean lifespan, unless no soup settled.
    pub fn mean(&self) -> Option<f64> {
        let total: u128 = (self.lifespans())
            .map(|(lifespan, soups)| u128::from(lifespan) * u128::from(soups))
            .sum();
        self.longest.map(|_| total as f64 / self.settled() as f64)
    }

    /// The least lifespan that this share of the settled soups don't exceed: 0 gives the shortest,
    /// 0.5 the median and 1 the longest. `None` if no soup settled, or the share isn't from 0 to 1.
    pub fn quantile(&self, share: f64) -> Option<u64> {
        let (settled, mut so_far) = (self.settled() as f64, 0);
        let (lifespan, _) = self.lifespans().find(|&(_, soups)| {
            so_far += soups;
            so_far as f64 / settled >= share
        })?;
        (share >= 0.0).then_some(lifespan)
    }

    /// The seed that gives the longest-lived soup, with
    /// [`Grid::fill_random`](lifelike_grid::Grid::fill_random) and the survey's density.
    pub fn longest_seed(&self) -> Option<String> {
        let (_, Reverse(index)) = self.longest?;
        Some(soup_seed(&self.seed, index))
    }

    /// The lifespans in at most `bins` bins, each with its number of soups.
    ///
    /// The bins start at 0 and have one width: 1, 2 or 5 times a power of ten. There are none if no
    /// soup settled.
    pub fn histogram(&self, bins: usize) -> Vec<(RangeInclusive<u64>, u64)> {
        let Some((longest, _)) = self.longest.filter(|_| bins > 0) else {
            return Vec::new();
        };
        let width = (0..19)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)))
            .find(|width| longest / width < bins as u64)
            .unwrap_or(u64::MAX);
        let mut counts = vec![0; (longest / width) as usize + 1];
        for (lifespan, soups) in self.lifespans() {
            counts[(lifespan / width) as usize] += soups;
        }
        let range = |bin: u64| bin * width..=(bin * width).saturating_add(width - 1);
        (0..).map(range).zip(counts).collect()
    }

    /// The share of cells that are alive, over all soups, as `(generation, density)`.
    ///
    /// The generations are 0 to 8, then four to each doubling, until every soup has settled or the
    /// limit is reached. Under a Generations rule, dying cells count as alive.
    pub fn density_over_time(&self) -> impl Iterator<Item = (u64, f64)> + Clone {
        let samples = match self.longest {
            _ if self.unsettled() > 0 => self.populations.len(),
            Some((longest, _)) => 1 + self.populations.partition_point(|&(at, _)| at < longest),
            None => 0,
        };
        let cells = self.cells as f64 * self.soups as f64;
        (self.populations.iter().take(samples)).map(move |&(at, live)| (at, live as f64 / cells))
    }
}
