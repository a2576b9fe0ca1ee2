//! What is known of a pattern that grows for ever.

use alloc::vec::Vec;

use crate::Object;

/// How a gun, puffer or rake grows: its engine comes back every period, with more objects.
///
/// ```
/// # use lifelike_analysis::identify;
/// # use lifelike_patterns::zoo;
/// let identity = identify(&zoo::find("Gosper gun")?, 1000)?;
/// let growth = identity.growth().unwrap();
/// assert_eq!((growth.period(), growth.shift()), (30, (0, 0)));
/// assert_eq!(growth.emitted()[0].name(), Some("Glider"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    pub(crate) period: u64,
    pub(crate) shift: (i64, i64),
    pub(crate) emitted: Vec<Object>,
}

impl Growth {
    /// The generations that the engine takes to come back.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// How far the engine moves in one period, as (rightwards, downwards): (0, 0) for a gun.
    pub fn shift(&self) -> (i64, i64) {
        self.shift
    }

    /// The objects that one period adds; never none.
    pub fn emitted(&self) -> &[Object] {
        &self.emitted
    }
}
