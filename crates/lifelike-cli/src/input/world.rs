//! The options of every command that evolves a pattern: its rule, its grid and what it may use.

use std::ffi::OsStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lifelike::{Engine, RuleSpec, Snapshot, Topology, Universe};

use super::{Limits, Size, Threads, load, parse_memory};
use crate::failure::{Failure, Result};
use crate::output::{self, Excerpt};

#[derive(Debug, clap::Args)]
pub(crate) struct World {
    #[command(flatten)]
    setting: Setting,

    /// How to step the plane: tiles suit chaos, and hashlife suits machines and very long runs
    #[arg(long, default_value = "auto", ignore_case = true, value_parser = engine_parser())]
    engine: Engine,

    /// Let the engine hold at most this much, such as 500M or 2G [default: half the machine's on Linux, else 2G]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<usize>,

    #[command(flatten)]
    threads: Threads,
}

impl World {
    /// Applies `--threads`. Call it once, before any stepping.
    pub(crate) fn start_threads(&self) -> Result {
        self.threads.start()
    }

    /// The bytes that `--memory` or its default allows.
    pub(crate) fn memory_limit(&self) -> usize {
        memory_limit(self.memory)
    }

    /// Applies `--engine` and `--memory`.
    pub(crate) fn configure(&self, mut universe: Universe) -> Universe {
        universe.set_engine(self.engine);
        if let Some(bytes) = self.memory {
            universe.set_memory_limit(bytes);
        }
        universe
    }

    /// A universe with every option applied, unless it would pass `--memory` from the start.
    pub(crate) fn universe(&self, snapshot: &Snapshot) -> Result<Universe> {
        Ok(self.configure(Universe::from_snapshot_within(snapshot, self.memory)?))
    }

    /// Starts the threads, and loads a pattern into a universe with every option applied.
    pub(crate) fn open(&self, pattern: &OsStr, limits: &Limits) -> Result<Universe> {
        self.start_threads()?;
        self.universe(&self.load(pattern, limits)?)
    }

    /// See [`Setting::load_within`].
    pub(crate) fn load(&self, pattern: &OsStr, limits: &Limits) -> Result<Snapshot> {
        self.setting.load_within(pattern, limits, self.memory)
    }

    /// See [`Setting::spec`].
    pub(crate) fn spec(&self, inherited: &RuleSpec) -> Result<RuleSpec> {
        self.setting.spec(inherited)
    }
}

#[derive(Debug, clap::Args)]
pub(crate) struct Setting {
    /// Use this rule instead of the pattern's: B36/S23, HighLife, B2-a/S12, 345/2/4, or with a grid, B3/S23:P80,24
    #[arg(long, value_name = "R")]
    rule: Option<String>,

    /// Centre the pattern on a grid of this size, whose edges wrap round
    #[arg(long, value_name = "WxH")]
    torus: Option<Size>,
}

impl Setting {
    /// Reads a pattern under the rule and onto the grid that the options ask for.
    pub(crate) fn load(&self, pattern: &OsStr, limits: &Limits) -> Result<Snapshot> {
        let mut reader = limits.reader();
        if let Some(text) = &self.rule {
            reader = reader.with_rule(parse_rule(text)?.rule().clone());
        }
        self.apply(load(pattern, &reader)?)
    }

    /// Likewise, but stops reading at more cells than could be listed within `--memory`.
    pub(crate) fn load_within(
        &self,
        pattern: &OsStr,
        limits: &Limits,
        memory: Option<usize>,
    ) -> Result<Snapshot> {
        let Some(limits) = limits.lowered_for(memory_limit(memory)) else {
            return self.load(pattern, limits);
        };
        self.load(pattern, &limits).map_err(|mut failure| {
            if let Failure::Message { text, .. } = &mut failure {
                *text = text.replace("--max-cells", "--memory");
            }
            failure
        })
    }

    /// The same cells under the rule and on the grid that the options ask for.
    pub(crate) fn apply(&self, snapshot: Snapshot) -> Result<Snapshot> {
        let spec = self.spec(&snapshot.spec())?;
        if spec == snapshot.spec() {
            return Ok(snapshot);
        }
        let states = spec.rule().states();
        if u16::from(snapshot.max_state()) >= states {
            output::warn(format_args!(
                "the rule has {states} states, so cells in higher ones are dropped"
            ));
        }
        Ok(snapshot.with_spec(spec)?)
    }

    /// The rule and the grid that the options ask for. What they don't mention stays `inherited`.
    pub(crate) fn spec(&self, inherited: &RuleSpec) -> Result<RuleSpec> {
        let (rule, suffix) = match &self.rule {
            Some(text) => {
                let spec = parse_rule(text)?;
                let suffix = text.contains(':').then(|| spec.topology());
                (spec.rule().clone(), suffix)
            }
            None => (inherited.rule().clone(), None),
        };
        let topology = match self.torus {
            Some(size) => {
                let torus = Topology::torus(size.width, size.height)?;
                if suffix.is_some_and(|suffix| suffix != torus) {
                    return Err(Failure::conflict(format_args!(
                        "--torus {size} and the suffix of --rule name different grids; give one of them"
                    )));
                }
                torus
            }
            None => suffix.unwrap_or(inherited.topology()),
        };
        Ok(RuleSpec::new(rule, topology))
    }
}

fn memory_limit(option: Option<usize>) -> usize {
    option.unwrap_or_else(|| Universe::default().memory_limit())
}

pub(crate) fn parse_rule(text: &str) -> Result<RuleSpec> {
    text.parse::<RuleSpec>().map_err(|error| {
        let index = text[..error.position().unwrap_or(0)].chars().count();
        let excerpt = Excerpt::new(text, index);
        Failure::pointing(format_args!("--rule: {error}"), Some(excerpt))
    })
}

fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    PossibleValuesParser::new(["auto", "tiles", "hashlife"]).map(|name| {
        match name.to_ascii_lowercase().as_str() {
            "tiles" => Engine::Tiles,
            "hashlife" => Engine::HashLife,
            _ => Engine::Auto,
        }
    })
}
