//! Tests that span crates, written as a user of the facade would.

mod classroom;
mod journeys;
mod tour;
