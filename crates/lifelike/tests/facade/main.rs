//! Tests that span crates, written as a user of the facade would.

mod journeys;
mod tour;
mod traits;
