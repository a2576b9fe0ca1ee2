//! `lifelike census`: count what random soups leave, merge such counts, or show one soup again.

mod settings;
mod table;

use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lifelike::census::{Census, CensusError};
use lifelike::{Snapshot, rle};

use self::settings::Settings;
use crate::failure::{Failure, Result};
use crate::input::Threads;
use crate::interrupt::Interrupt;
use crate::output::{self, Format, Progress};

/// The most work that a crash or a scheduler's kill can lose.
const SAVE_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    settings: Settings,

    /// Save the census as JSON: every minute, on Ctrl-C and at the end
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Go on with the census saved in FILE; without FILE, with the one that -o names, if it exists
    #[arg(long, value_name = "FILE")]
    resume: Option<Option<PathBuf>>,

    /// Add up saved shards, in place of counting
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["Settings", "resume"])]
    merge: Vec<PathBuf>,

    /// Print the soup of a sample seed as RLE; give the census's --rule, --size and --density
    #[arg(
        long,
        value_name = "SAMPLE",
        allow_negative_numbers = true,
        conflicts_with_all = ["soups", "seed", "shard", "limit", "output", "resume", "merge", "json"]
    )]
    replay: Option<String>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    format: Format,
}

pub(crate) fn execute(args: &Args) -> Result {
    if let Some(sample) = &args.replay {
        let soups = args.settings.soups()?;
        let snapshot = Snapshot::new(soups.soup(sample), soups.rule().clone());
        return output::print(rle::to_string(&snapshot)?);
    }
    if args.merge.is_empty() {
        return count(args);
    }
    let census = merge(&args.merge)?;
    if census.remaining() > 0 {
        let (missing, total) = (census.remaining(), census.total());
        output::warn(format_args!(
            "{missing} of {total} soups are missing: a shard is absent or unfinished"
        ));
    }
    args.deliver(&census)
}

fn count(args: &Args) -> Result {
    let mut census = start(args)?;
    args.threads.start()?;
    let interrupt = Interrupt::catch()?;
    if let Some(path) = args.file() {
        check_writable(&census, path)?;
    }
    let mut bar = Progress::new();
    loop {
        let started = Instant::now();
        let outcome = census.run_with(|progress| {
            bar.show_as(progress, "soups");
            if interrupt.has_come() || started.elapsed() > SAVE_INTERVAL {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        match outcome {
            Err(CensusError::Cancelled) => {}
            finished => finished?,
        }
        if census.remaining() == 0 || interrupt.has_come() {
            break;
        }
        // A pipe gets only the final census, and a full disk may have room again by then.
        if let Some(path) = args.file().filter(|path| path.is_file()) {
            census.write(path).unwrap_or_else(output::warn);
        }
    }
    drop(bar);
    match args.deliver(&census) {
        Ok(()) | Err(Failure::ClosedPipe) if census.remaining() > 0 => {
            let counted = census.counted();
            Err(Failure::Interrupted(match args.file() {
                Some(path) => format!(
                    "saved {counted} soups; go on with --resume {}",
                    path.display()
                ),
                None => format!("counted {counted} soups"),
            }))
        }
        outcome => outcome,
    }
}

/// The census to run: a new one, or a saved one that the options don't contradict.
fn start(args: &Args) -> Result<Census> {
    let saved = match (&args.resume, args.file()) {
        (Some(Some(path)), _) => Some(path.as_path()),
        (Some(None), Some(path)) => path.exists().then_some(path),
        (Some(None), None) => return Err(Failure::conflict("--resume needs a FILE, or -o FILE")),
        (None, _) => None,
    };
    let census = match saved {
        Some(path) => args.settings.resume(read(path)?, path)?,
        None => args.settings.census()?,
    };
    if let Some(path) = args
        .file()
        .filter(|&path| Some(path) != saved && path.is_file())
        && Census::read(path).is_ok_and(|old| old.counted() > 0 && old.remaining() > 0)
    {
        return Err(Failure::new(format_args!(
            "{} holds an unfinished census; resume it with --resume, or delete it",
            path.display()
        )));
    }
    Ok(census)
}

/// Fails now rather than after a long run, and leaves an existing file as it is.
fn check_writable(census: &Census, path: &Path) -> Result {
    if !path.is_file() && !path.is_dir() {
        return if path.exists() {
            Ok(())
        } else {
            Ok(census.write(path)?)
        };
    }
    let opened = File::options().write(true).open(path).map(drop);
    opened.map_err(|error| Failure::new(format_args!("cannot write {}: {error}", path.display())))
}

fn merge(paths: &[PathBuf]) -> Result<Census> {
    let mut whole = None;
    for path in paths {
        let part = read(path)?;
        let whole = match &mut whole {
            Some(whole) => whole,
            None => whole.insert(Census::new(part.soups().clone(), part.total())?),
        };
        whole.merge(&part).map_err(|error| {
            let path = path.display();
            Failure::new(format_args!(
                "cannot merge {path} with the files before it: {error}"
            ))
        })?;
    }
    Ok(whole.expect("there is a file to merge"))
}

fn read(path: &Path) -> Result<Census> {
    Census::read(path).map_err(|error| match error {
        CensusError::Read { .. } => error.into(),
        _ => Failure::new(format_args!("{}: {error}", path.display())),
    })
}

impl Args {
    /// Where the census is saved.
    fn file(&self) -> Option<&Path> {
        let resumed = self.resume.as_ref().and_then(Option::as_deref);
        (self.output.as_deref().or(resumed)).filter(|_| !self.saves_to_stdout())
    }

    fn saves_to_stdout(&self) -> bool {
        self.output.as_deref() == Some(Path::new("-"))
    }

    /// Saves and prints, each even if the other fails.
    fn deliver(&self, census: &Census) -> Result {
        let saved = self.file().map_or(Ok(()), |path| census.write(path));
        let printed = if self.format.json || self.saves_to_stdout() {
            output::print(format_args!("{}\n", census.to_json()))
        } else {
            output::print(table::of(census))
        };
        saved?;
        printed
    }
}
