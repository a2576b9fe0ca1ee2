//! What a pattern is.
//!
//! `period_and_shift` comes first. A periodic pattern is then run through one period for its
//! measures (`profile`, `shape`, `rules`); one that is not gets a chance to prove that it grows.

mod identity;
mod lift;
mod profile;
mod rules;
mod shape;

use lifelike_universe::Universe;

use crate::apgcode::code_of_cycle;
use crate::error::check_plane;
use crate::{AnalysisError, Cycle, CycleError, Reason, World, growth, names, period_and_shift};
pub use identity::Identity;
use lifelike_period::View;
use profile::Profile;
use shape::Shape;

/// Finds out what a pattern is: its kind, period and speed, its measures and its name.
///
/// It looks up to `limit` generations ahead, on a copy. A still life, oscillator or spaceship must
/// come back as it is given, as for [`period_and_shift`]; a gun, puffer or rake may take time to
/// get going. It takes every rule and grid, and [`Identity`] has `None` for what makes no sense
/// there.
///
/// ```
/// # use lifelike_analysis::{Kind, Universe, identify};
/// # use lifelike_patterns::rle;
/// let universe = Universe::from_snapshot(&rle::parse("3o$o$bo!")?)?;
/// let identity = identify(&universe, 1000)?;
/// assert_eq!(identity.kind(), Kind::Spaceship);
/// assert_eq!(identity.name(), Some("Glider"));
/// assert_eq!(identity.speed().unwrap(), "c/4 diagonal");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If memory runs out. A pattern that is not recognised is [`Kind::Unknown`](crate::Kind::Unknown),
/// not an error, and [`Identity::why_unknown`] says why.
pub fn identify(world: &impl World, limit: u64) -> Result<Identity, AnalysisError> {
    let world = world.load(&mut limit.into())?;
    let mut identity = Identity::new(period_and_shift(&world, limit));
    match (identity.cycle.clone(), world.view()) {
        (Err(error), _) if error.is_failure() => return Err(error.into()),
        (Err(_), View::Bounded(_)) => {}
        (Err(error), View::Unbounded(universe)) => {
            if let CycleError::LimitReached { .. } | CycleError::Outgrown { .. } = error {
                match growth::detect(universe, &mut limit.into()) {
                    Ok(engines) if engines.len() > 1 => {
                        let count = engines.len();
                        identity.unproved = Some(Reason::SeveralEngines { count });
                    }
                    Ok(mut engines) => identity.growth = engines.pop(),
                    Err(seen) => identity.unproved = seen,
                }
            }
            identity.name = names::of_aperiodic(universe, identity.growth.as_ref());
        }
        (Ok(cycle), View::Unbounded(universe)) => {
            identity.profile = Profile::of(universe, cycle)?;
            add_shape(&mut identity, universe, cycle)?;
        }
        (Ok(cycle), View::Bounded(grid)) => {
            identity.profile = Profile::of(&Universe::from(grid.clone()), cycle)?;
            if let Some(profile) = &identity.profile
                && let Some(lifted) = lift::to_plane(grid, cycle, profile)?
            {
                add_shape(&mut identity, &lifted, cycle)?;
            }
        }
    }
    Ok(identity)
}

/// Adds what only a pattern on the plane has, if it was small enough for a profile.
fn add_shape(identity: &mut Identity, plane: &Universe, cycle: Cycle) -> Result<(), AnalysisError> {
    if identity.profile.is_none() {
        return Ok(());
    }
    identity.shape = Shape::of(plane, cycle)?;
    if check_plane(plane).is_ok() {
        let code = code_of_cycle(plane, cycle)?;
        identity.name = names::of(plane.rule(), &code);
        identity.apgcode = Some(code);
    }
    Ok(())
}
