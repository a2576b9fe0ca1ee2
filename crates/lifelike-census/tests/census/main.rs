//! The census and its file.

mod counting;
mod files;
mod saving;
