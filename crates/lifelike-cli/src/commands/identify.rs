//! `lifelike identify`: a pattern's period and shift.

use std::ffi::OsString;

use lifelike::{CycleError, Topology, Universe, apgcode, period_and_shift};

use crate::failure::Result;
use crate::input::{self, DEFAULT_LOOK_AHEAD, Limits, PATTERN_HELP, World};
use crate::output::{Format, Report};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[arg(help = PATTERN_HELP)]
    pattern: OsString,

    /// How many generations to look ahead
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LOOK_AHEAD, value_parser = input::parse_limit, allow_negative_numbers = true)]
    limit: u64,

    #[command(flatten)]
    world: World,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    limits: Limits,
}

pub(crate) fn execute(args: &Args) -> Result {
    args.world.start_threads()?;
    let mut universe = Universe::from_snapshot(
        &args
            .world
            .apply(input::load(&args.pattern, &args.limits)?)?,
    )?;
    args.world.configure(&mut universe);

    let outcome = period_and_shift(&universe, args.limit);
    let kind = match &outcome {
        Ok(cycle) => cycle.kind().to_string(),
        Err(CycleError::DiedOut { .. }) => "empty".into(),
        Err(
            CycleError::LimitReached { .. }
            | CycleError::NeverRecurs { .. }
            | CycleError::Outgrown { .. },
        ) => "unknown".into(),
        Err(error) => return Err(error.into()),
    };
    let cycle = outcome.as_ref().ok();
    // On a grid, the cells may repeat only because of its edges.
    let code = cycle
        .filter(|_| universe.topology() == Topology::plane())
        .and_then(|cycle| apgcode(&universe, cycle.period()).ok());
    let report = Report::default()
        .with("kind", kind)
        .with("period", cycle.map(|cycle| cycle.period()))
        .with("shift", cycle.map(|cycle| <[i64; 2]>::from(cycle.shift())))
        .with("apgcode", code)
        .with("reason", outcome.as_ref().err().map(ToString::to_string))
        .with_text("rule", universe.spec());
    args.format.print(report)
}
