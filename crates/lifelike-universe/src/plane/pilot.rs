//! Auto: when to change engine.
//!
//! Nothing in a pattern says whether HashLife will pay off, so the pilot bets on it. A bet's
//! *stake* is the work that HashLife may lose, against what tiles would have needed for the same
//! generations. HashLife starts slowly and speeds up as its caches fill, hence the stake.
//!
//! On tiles, a bet is made when its stake is small beside either the work done since the last bet
//! or the work that the job has left. Each stake is at least twice the last, so all the lost bets
//! cost a fixed share of the run.
//!
//! On HashLife, a *review* is due when the stake is lost, and now and then besides. Tiles then run
//! a few generations on a copy, which gives their true cost, and take over if it is lower.
//!
//! The accounts carry over from call to call, so many small calls choose as well as one large one.
//! All work is in nanoseconds estimated from counters, so the choices are the same on every run.

/// Less than this shows nothing of HashLife.
const LEAST_STAKE: u64 = 200_000;
/// Tiles work at least this long before a bet that the work left doesn't call for.
const PATIENCE: u64 = 15_000_000;
/// The first stake on a job that tiles could never finish.
const GENEROUS_STAKE: u64 = 2_000_000_000;
/// Beyond this, a stake grows with the square root of the work left.
const UNDISCOUNTED_STAKE: u64 = 2_000_000;
/// A stake may be one part in this many of the work done.
const SHARE_OF_PAST: u64 = 10;
/// A stake may be one part in this many of the work left, which is only a guess.
const SHARE_OF_FUTURE: u64 = 50;
/// A stake is at least this many times the cost of changing engine.
const CONVERSIONS_PER_STAKE: u64 = 4;
/// HashLife works this many times the cost of changing engine between routine reviews.
const CONVERSIONS_PER_REVIEW: u64 = 40;
/// The least work between routine reviews.
const LEAST_REVIEW_INTERVAL: u64 = 20_000_000;
/// A trial must cost this many times what a real run did, to show that the pattern has changed.
const TRIAL_BIAS: u64 = 4;
/// A tree that costs more to expand starts on HashLife.
const CHEAP_CONVERSION: u64 = 10_000_000;

/// Moving a 16 x 16 leaf from one engine to the other.
const CONVERSION_PER_LEAF: u64 = 700;
/// A generation of a leaf on tiles, if it is awake.
const GENERATION_PER_LEAF: u64 = 6;

/// What tiles make of the present cells.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Costs {
    /// The work of one generation.
    pub(super) generation: u64,
    /// The work of changing engine.
    pub(super) conversion: u64,
}

impl Costs {
    /// A guess from the pattern's size alone.
    pub(super) fn of_leaves(leaves: u64) -> Self {
        Self {
            generation: leaves.saturating_add(4).saturating_mul(GENERATION_PER_LEAF),
            conversion: leaves.saturating_mul(CONVERSION_PER_LEAF),
        }
    }

    pub(super) fn is_cheap_to_expand(self) -> bool {
        self.conversion <= CHEAP_CONVERSION
    }

    fn least_stake(self) -> u64 {
        LEAST_STAKE.max(self.conversion.saturating_mul(CONVERSIONS_PER_STAKE))
    }

    fn share_of_future(self, remaining: u64) -> u64 {
        self.generation.saturating_mul(remaining) / SHARE_OF_FUTURE
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pilot {
    /// The present bet's stake or, on tiles, the last one's.
    stake: u64,
    /// The work of the present engine since it took over.
    work: u64,
    /// What tiles cost when the bet was made or last reviewed.
    tiles: Costs,
    /// The work since then or, on tiles, since they took over.
    recent_work: u64,
    /// The generations in that time.
    recent_generations: u64,
    /// Whether `tiles` comes from a real run, and not from a guess or a trial.
    is_measured: bool,
}

impl Pilot {
    pub(super) fn note_work(&mut self, work: u64) {
        self.work = self.work.saturating_add(work);
        self.recent_work = self.recent_work.saturating_add(work);
    }

    pub(super) fn note_generations(&mut self, generations: u64) {
        self.recent_generations = self.recent_generations.saturating_add(generations);
    }

    /// The work that tiles may do before [`Self::wants_hashlife`] is worth asking again.
    pub(super) fn tile_spell(&self) -> u64 {
        LEAST_STAKE.max(self.work / 4)
    }

    /// On tiles: whether to bet on HashLife now.
    pub(super) fn wants_hashlife(&self, tiles: Costs, remaining: u64) -> bool {
        let doubled = self.stake.saturating_mul(2);
        let least = tiles.least_stake().max(doubled);
        // After a lost bet tiles get as long, since their future may be cheaper than it looks.
        let bold = self.work >= self.stake && tiles.share_of_future(remaining) >= least;
        // A growing pattern gets dearer to convert almost as fast as the work mounts, so the bet
        // is made early.
        let at_present_cost = tiles.generation.saturating_mul(self.recent_generations);
        let is_growing = at_present_cost / 3 > self.work / 2;
        let early = doubled.max(tiles.conversion / 2);
        let patient = if is_growing { early } else { least };
        bold || self.work >= PATIENCE.max(patient.saturating_mul(SHARE_OF_PAST))
    }

    /// HashLife takes over.
    pub(super) fn bet(&mut self, tiles: Costs, remaining: u64) {
        let doubled = self.stake.saturating_mul(2);
        let is_measured = self.work > 0;
        self.renew(tiles, remaining);
        self.is_measured = is_measured;
        self.stake = self.stake.max(doubled);
        self.work = 0;
    }

    /// HashLife goes on after a review.
    pub(super) fn renew(&mut self, tiles: Costs, remaining: u64) {
        let future = tiles.share_of_future(remaining);
        // Chaos settles, so a long future is discounted: tiles may yet make short work of it.
        let discounted = future.saturating_mul(UNDISCOUNTED_STAKE).isqrt();
        let bold = future.min(discounted).min(GENEROUS_STAKE);
        *self = Self {
            stake: bold.max(tiles.least_stake()).max(self.work / SHARE_OF_PAST),
            work: self.work,
            tiles,
            ..Self::default()
        };
    }

    /// Tiles take over.
    pub(super) fn concede(&mut self) {
        *self = Self {
            stake: self.stake.min(self.work),
            ..Self::default()
        };
    }

    /// On HashLife: whether the stake is lost, even if the leap under way were to end now.
    pub(super) fn has_lost(&self, leap: u64) -> bool {
        let generations = self.recent_generations.saturating_add(leap);
        let earned = self.tiles.generation.saturating_mul(generations);
        self.recent_work > earned.saturating_add(self.stake)
    }

    /// On HashLife: whether the cost of tiles was last measured too long ago.
    pub(super) fn is_review_due(&self) -> bool {
        let interval = self.tiles.conversion.saturating_mul(CONVERSIONS_PER_REVIEW);
        let earlier_work = self.work.saturating_sub(self.recent_work);
        self.recent_work > interval.max(LEAST_REVIEW_INTERVAL).max(earlier_work)
    }

    /// In a review: whether measuring tiles would cost little beside what HashLife has spent.
    pub(super) fn can_afford(&self, tiles: Costs) -> bool {
        tiles.conversion.saturating_mul(CONVERSIONS_PER_STAKE) <= self.work
    }

    /// In a review: whether HashLife has done clearly worse than tiles at their measured cost.
    pub(super) fn is_beaten_by(&self, tiles: Costs, leap: u64) -> bool {
        let generations = self.recent_generations.saturating_add(leap);
        // A trial is too short for spaceships to leave the tiles, so it overstates their cost.
        if self.is_measured && tiles.generation / TRIAL_BIAS <= self.tiles.generation {
            return self.has_lost(leap);
        }
        let earned = tiles.generation.saturating_mul(generations);
        self.recent_work > earned.saturating_add(self.stake.max(earned / 2))
    }
}
