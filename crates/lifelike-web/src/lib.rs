//! The browser simulator's engine: a [`lifelike_sim::Session`] that takes commands as JSON.
//!
//! `page/protocol.ts` describes the messages from the page's side. Everything crosses the boundary
//! as bytes, so the module needs no generated glue.

mod command;
mod exports;
mod report;

pub use command::Simulator;
