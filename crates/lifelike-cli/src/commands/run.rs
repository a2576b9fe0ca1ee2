//! `lifelike run`: advance a pattern, and report or save what it becomes.

use std::ffi::OsString;
use std::path::PathBuf;

use lifelike::{Count, Grid, Pattern, Rect, Rule, Snapshot};

use crate::failure::{Failure, Result};
use crate::input::{self, PATTERN_HELP, Soup, World};
use crate::output::{self, Destination, Format, Progress, Report};

/// Cells stepped between updates of the progress bar: a fraction of a second's work.
const CELLS_PER_UPDATE: u64 = 1 << 32;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[arg(help = PATTERN_HELP, required_unless_present = "soup")]
    pattern: Option<OsString>,

    /// How far to advance: 1000, 2^20 or 1.5e6
    #[arg(short, long, value_name = "N", value_parser = input::parse_count, allow_negative_numbers = true)]
    generations: u64,

    /// Save the result as RLE; - prints it instead of the report
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Draw the grid above the report
    #[arg(long, conflicts_with = "json")]
    show: bool,

    #[command(flatten)]
    world: World,

    #[command(flatten)]
    soup: Soup,

    #[command(flatten)]
    format: Format,
}

pub(crate) fn execute(args: &Args) -> Result {
    let destination = args.output.as_deref().map(Destination::new).transpose()?;
    let rle_on_stdout = destination == Some(Destination::Stdout);
    if rle_on_stdout && (args.format.json || args.show) {
        return Err(Failure::conflict(
            "-o - takes standard output, so it cannot be used with --json or --show",
        ));
    }
    args.world.start_threads()?;

    let mut state = State::start(args)?;
    if args.generations > 0 {
        state.advance(args.generations)?;
    }
    // Before any printing, which a closed pipe would end.
    if let Some(destination) = destination {
        destination.save(state.snapshot())?;
    }
    if rle_on_stdout {
        return Ok(());
    }
    if args.show {
        output::print(format_args!("{}\n\n", state.grid()?))?;
    }
    args.format.print(state.report()?)
}

/// The pattern being run. Its cells move to a grid only when one is needed, so converting a file
/// takes none, and move back only to be saved.
struct State {
    /// The rule, generation and labels; and the cells, while there is no grid.
    snapshot: Snapshot,
    grid: Option<Grid>,
}

impl State {
    fn start(args: &Args) -> Result<Self> {
        if let Some(pattern) = &args.pattern {
            let snapshot = args.world.apply(input::load(pattern)?)?;
            return Ok(Self {
                snapshot,
                grid: None,
            });
        }
        let spec = args.world.spec(&Rule::life().into())?;
        let grid = args.soup.whole_grid(&spec)?;
        let snapshot = match grid {
            Some(_) => Snapshot::new(Pattern::new(), spec),
            None => args.soup.snapshot(spec)?,
        };
        Ok(Self { snapshot, grid })
    }

    fn grid(&mut self) -> Result<&mut Grid> {
        let grid = match self.grid.take() {
            Some(grid) => grid,
            None => input::take_grid(&mut self.snapshot)?,
        };
        Ok(self.grid.insert(grid))
    }

    fn snapshot(&mut self) -> &Snapshot {
        if let Some(grid) = &self.grid {
            self.snapshot.set_pattern(grid.to_pattern());
        }
        &self.snapshot
    }

    fn advance(&mut self, generations: u64) -> Result {
        let grid = self.grid()?;
        let cells = u64::from(grid.width()) * u64::from(grid.height());
        // The floor lets a huge grid step several generations while a band is in the cache.
        let stride = (CELLS_PER_UPDATE / cells).clamp(64, 1 << 17);
        let progress = Progress::new(generations, "generations");
        let mut done = 0;
        while done < generations {
            let step = stride.min(generations - done);
            grid.advance(step);
            done += step;
            progress.reach(done);
        }
        let reached = self.snapshot.generation().clone() + Count::from(generations);
        self.snapshot.set_generation(reached);
        Ok(())
    }

    fn report(&self) -> Result<Report> {
        let (population, bounds): (Count, Option<Rect>) = match &self.grid {
            Some(grid) => (grid.population().into(), grid.bounding_box()),
            None => (
                self.snapshot.population(),
                self.snapshot.pattern()?.bounding_box(),
            ),
        };
        Ok(Report::default()
            .with_text("rule", self.snapshot.spec())
            .with_text("generation", self.snapshot.generation())
            .with_text("population", population)
            .with_size(bounds))
    }
}
