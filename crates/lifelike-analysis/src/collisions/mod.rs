//! Every collision of a spaceship with another, or with a periodic target.

mod enumerate;
mod track;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use lifelike_cells::Pattern;
use lifelike_rule::Rule;
use lifelike_universe::{Progress, Universe};

use crate::error::plain_rule;
use crate::fate::plane;
use crate::objects::Splitter;
use crate::{AnalysisError, Fate, jobs};
use track::Track;

/// One way for two patterns to meet, as found by [`collisions`].
///
/// ```
/// # use lifelike_analysis::{Rule, collisions};
/// # use lifelike_patterns::zoo;
/// let (glider, block) = (zoo::find("glider")?.pattern(), zoo::find("block")?.pattern());
/// for collision in collisions(&glider, &block, &Rule::life(), 10_000)? {
///     println!("{}\n{}\n", collision.start(), collision.fate().outcome());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Collision {
    start: Pattern,
    contact: u64,
    fate: Fate,
}

impl Collision {
    /// Both patterns shortly before they meet, with at least three empty rows or columns between
    /// them. The first is oriented as it was given. The bounding box's corner is `(0, 0)`.
    ///
    /// ```
    /// # use lifelike_analysis::{Rule, collisions};
    /// # use lifelike_patterns::zoo;
    /// # let (glider, block) = (zoo::find("glider")?.pattern(), zoo::find("block")?.pattern());
    /// let all = collisions(&glider, &block, &Rule::life(), 10_000)?;
    /// assert_eq!(all[0].start().population(), 5 + 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(&self) -> &Pattern {
        &self.start
    }

    /// The last generation, counted from the start, in which each is as it would be alone.
    ///
    /// ```
    /// # use lifelike_analysis::{Rule, collisions};
    /// # use lifelike_patterns::zoo;
    /// # let (glider, block) = (zoo::find("glider")?.pattern(), zoo::find("block")?.pattern());
    /// let all = collisions(&glider, &block, &Rule::life(), 10_000)?;
    /// assert!(Some(all[0].contact()) < all[0].fate().lifespan());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contact(&self) -> u64 {
        self.contact
    }

    /// What the start becomes, and when.
    ///
    /// ```
    /// # use lifelike_analysis::{Outcome, Rule, collisions};
    /// # use lifelike_patterns::zoo;
    /// # let (glider, block) = (zoo::find("glider")?.pattern(), zoo::find("block")?.pattern());
    /// let all = collisions(&glider, &block, &Rule::life(), 10_000)?;
    /// assert!(all.iter().any(|collision| collision.fate().outcome() == Outcome::Dies));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fate(&self) -> &Fate {
        &self.fate
    }
}

/// Lists the distinct collisions of two spaceships, or of a spaceship and a periodic target.
///
/// The two come from far apart on the plane, in every phase, on every lane, and in every orientation
/// that the rule's symmetries allow. Only pairs that interact count. Two collisions are the same if
/// they differ by a translation, a symmetry of the rule, a shift in time or swapping the two. Each
/// is followed for up to `limit` generations, as by [`fate`](crate::fate()); with the `parallel` feature, on the
/// threads of the current `rayon` pool. The order is the same for any number of them.
///
/// ```
/// # use lifelike_analysis::{Outcome, Rule, collisions};
/// # use lifelike_patterns::zoo;
/// let glider = zoo::find("glider")?.pattern();
/// let all = collisions(&glider, &glider, &Rule::life(), 10_000)?;
/// let vanish = all.iter().filter(|collision| collision.fate().outcome() == Outcome::Dies);
/// assert_eq!((all.len(), vanish.count()), (71, 28));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the rule has B0 or more than two states, a pattern doesn't come back within 10,000
/// generations, neither moves, or there are [too many](AnalysisError::TooManyCollisions) to list.
pub fn collisions(
    first: &Pattern,
    second: &Pattern,
    rule: &Rule,
    limit: u64,
) -> Result<Vec<Collision>, AnalysisError> {
    collisions_with(first, second, rule, limit, |_| ControlFlow::Continue(()))
}

/// As [`collisions`], but between collisions tells `progress` how many are done or under way.
///
/// ```
/// # use lifelike_analysis::{Rule, collisions_with};
/// # use lifelike_patterns::zoo;
/// use std::ops::ControlFlow;
///
///
/// let (glider, block) = (zoo::find("glider")?.pattern(), zoo::find("block")?.pattern());
/// collisions_with(&glider, &block, &Rule::life(), 10_000, |progress| {
///     eprint!("\r{} of {}", progress.done(), progress.total());
///     ControlFlow::Continue(())
/// })?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As `collisions`, and [`AnalysisError::Cancelled`] if `progress` breaks.
pub fn collisions_with(
    first: &Pattern,
    second: &Pattern,
    rule: &Rule,
    limit: u64,
    mut progress: impl FnMut(&Progress) -> ControlFlow<()>,
) -> Result<Vec<Collision>, AnalysisError> {
    let rule = &plain_rule(rule)?;
    let first = Track::new(first, rule, "first")?;
    let second = Track::new(second, rule, "second")?;
    if (first.shift, second.shift) == ((0, 0), (0, 0)) {
        return Err(AnalysisError::NothingMoves);
    }
    let starts = enumerate::starts(&first, &second, rule)?;

    let fates = jobs::complete(starts.len() as u64, &mut progress, |jobs| {
        // Collisions leave the same few objects, which a splitter remembers.
        let mut splitter = Splitter::new(rule);
        let follow = |index: u64| {
            let mut universe = Universe::new(Rule::clone(rule));
            universe.place(&starts[index as usize].0, (0, 0))?;
            let go_on = &mut |_| ControlFlow::Continue(());
            Ok((index, plane::fate(&mut splitter, &universe, limit, go_on)?))
        };
        jobs.map(follow).collect::<Result<Vec<_>, _>>()
    })?;
    let fates = BTreeMap::from_iter(fates.into_iter().flatten());

    let collision = |((start, contact), fate)| Collision {
        start,
        contact,
        fate,
    };
    Ok((starts.into_iter().zip(fates.into_values()))
        .map(collision)
        .collect())
}
