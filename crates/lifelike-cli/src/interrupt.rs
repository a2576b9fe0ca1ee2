//! Ctrl-C, SIGTERM and SIGHUP, for commands that have something to save.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

#[cfg(unix)]
use signal_hook::consts::SIGHUP;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::failure::{Failure, Result};

/// Wrappers such as `timeout` deliver one signal twice, which must not end the save.
const ECHO: Duration = Duration::from_secs(1);
/// A handler can only set a flag, so a thread looks at it this often.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The signal that asked the command to stop, and when.
static FIRST: OnceLock<(c_int, Instant)> = OnceLock::new();

/// Whether the command was asked to stop. The default value never hears of it.
#[derive(Debug, Default)]
pub(crate) struct Interrupt {
    is_caught: bool,
}

impl Interrupt {
    /// From now on a signal is only noted, and it takes another to end the process. Call it once.
    pub(crate) fn catch() -> Result<Self> {
        watch(|signal| {
            let (_, first) = FIRST.get_or_init(|| (signal, Instant::now()));
            // A closing terminal and its shell each hang up, and neither means to stop the save.
            if first.elapsed() > ECHO && [SIGINT, SIGTERM].contains(&signal) {
                end_by(signal);
            }
        })?;
        Ok(Self { is_caught: true })
    }

    pub(crate) fn has_come(&self) -> bool {
        self.is_caught && FIRST.get().is_some()
    }
}

/// For a command with nothing to save early: a signal ends it, but not in the middle of a file.
/// Call it once, in place of [`Interrupt::catch`].
pub(crate) fn protect_saves() -> Result {
    watch(end_by)
}

/// Ends the process as `signal` would have, once no temporary file exists.
pub(crate) fn end_by(signal: c_int) {
    let _no_more_saves = lifelike::file::save::pause();
    let _ = low_level::emulate_default_handler(signal);
}

/// What a shell reports for a process that the signal has ended: 130 after Ctrl-C.
pub(crate) fn exit_status() -> u8 {
    128 + FIRST.get().map_or(SIGINT, |&(signal, _)| signal) as u8
}

/// Makes a write beyond `ulimit -f` an error like a full disk, and not the end of the process.
pub(crate) fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

fn watch(react: fn(c_int)) -> Result {
    let latest = Arc::new(AtomicUsize::new(0));
    let start = || -> io::Result<()> {
        #[cfg(unix)]
        if !ignores_hangups() {
            flag::register_usize(SIGHUP, Arc::clone(&latest), SIGHUP as usize)?;
        }
        for signal in [SIGTERM, SIGINT] {
            flag::register_usize(signal, Arc::clone(&latest), signal as usize)?;
        }
        let poll = move || {
            loop {
                match latest.swap(0, Ordering::SeqCst) {
                    0 => thread::sleep(POLL_INTERVAL),
                    signal => react(signal as c_int),
                }
            }
        };
        thread::Builder::new().spawn(poll).map(drop)
    };
    start().map_err(|error| Failure::new(format_args!("cannot catch Ctrl-C: {error}")))
}

/// Under `nohup` a hangup is ignored, and a handler would undo that.
/// Only Linux tells. Elsewhere the sign is that `nohup` leaves no terminal on stderr.
#[cfg(unix)]
fn ignores_hangups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (SIGHUP - 1) & 1 == 1,
        None => !io::IsTerminal::is_terminal(&io::stderr()),
    }
}
