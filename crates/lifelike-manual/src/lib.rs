//! The README and every page of `docs/`, each as the documentation of an empty module.
//!
//! Blocks in other languages are run by `lifelike-cli/tests/cli/manual`.

include!(concat!(env!("OUT_DIR"), "/pages.rs"));
