//! `lifelike identify`: what a pattern is.

use std::ffi::OsString;

use lifelike::{Growth, identify};
use serde_json::Value;

use crate::failure::Result;
use crate::input::{self, DEFAULT_LOOK_AHEAD, Limits, PATTERN_HELP, World};
use crate::output::{Format, Report, tally};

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
    let universe = args.world.open(&args.pattern, &args.limits)?;
    let identity = identify(&universe, args.limit)?;
    let json = args.format.json;
    // People want two decimals, and programs all of them.
    let decimal = |number: f64| {
        if json {
            Value::from(number)
        } else {
            format!("{number:.2}").into()
        }
    };
    let (population, rules) = (identity.population_range(), identity.rule_range());
    let reason = identity.why_unknown().map(|it| it.to_string());
    let report = Report::default()
        .with("name", identity.name())
        .with_text("kind", identity.kind())
        .with("period", identity.period())
        .with("shift", identity.shift().map(<[i64; 2]>::from))
        .with("speed", identity.speed())
        .with(
            "emits",
            identity.growth().map(|growth| emitted(growth, json)),
        )
        .with("apgcode", identity.apgcode())
        .with(
            "min_population",
            population.as_ref().map(|range| range.start().to_string()),
        )
        .with(
            "max_population",
            population.as_ref().map(|range| range.end().to_string()),
        )
        .with("width", identity.size().map(|(width, _)| width))
        .with("height", identity.size().map(|(_, height)| height))
        .with("heat", identity.heat().map(decimal))
        .with("volatility", identity.volatility().map(decimal))
        .with("mod", identity.modulus())
        .with("symmetry", identity.symmetry_group())
        .with("min_rule", rules.map(|(least, _)| least.to_string()))
        .with("max_rule", rules.map(|(_, greatest)| greatest.to_string()))
        .with(
            "reason",
            reason.or(identity.reason().map(ToString::to_string)),
        )
        .with_text("rule", universe.spec());
    args.format.print(report)
}

/// One period's objects, counted: by apgcode in JSON, and in text by name where there is one.
fn emitted(growth: &Growth, json: bool) -> Value {
    let objects = growth.emitted().iter();
    let counts = tally(objects.map(|each| each.name().filter(|_| !json).unwrap_or(each.apgcode())));
    if json {
        counts.into_iter().collect()
    } else {
        (counts
            .iter()
            .map(|(label, count)| format!("{count} x {label}")))
        .collect()
    }
}
