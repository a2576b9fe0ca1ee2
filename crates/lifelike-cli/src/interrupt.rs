//! Ctrl-C as a request to stop, for runs that have something to save.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::failure::{Failure, INTERRUPTED, Result};

/// Wrappers such as `timeout` deliver one interrupt twice, which must not end the save.
const ECHO: Duration = Duration::from_secs(1);

/// When the first Ctrl-C came. The default value never hears of one.
#[derive(Debug, Default)]
pub(crate) struct Interrupt(Arc<OnceLock<Instant>>);

impl Interrupt {
    /// From now on Ctrl-C is only noted, and it takes another to end the process. Call it once.
    pub(crate) fn catch() -> Result<Self> {
        let interrupt = Self::default();
        let first = Arc::clone(&interrupt.0);
        ctrlc::set_handler(move || {
            if first.get_or_init(Instant::now).elapsed() > ECHO {
                std::process::exit(INTERRUPTED.into());
            }
        })
        .map_err(|error| Failure::new(format_args!("cannot catch Ctrl-C: {error}")))?;
        Ok(interrupt)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.get().is_some()
    }
}
