//! Tests that span crates, written as a user of the facade would.

#[cfg(feature = "std")]
mod files;
#[cfg(feature = "std")]
mod golly;
mod journeys;
#[cfg(feature = "gzip")]
mod stored;
#[cfg(feature = "std")]
mod tour;
mod traits;
