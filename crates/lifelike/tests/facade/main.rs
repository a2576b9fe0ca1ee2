//! Tests that span crates, written as a user of the facade would.

mod journeys;
#[cfg(feature = "std")]
mod tour;
mod traits;
