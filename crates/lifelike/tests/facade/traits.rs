//! The traits that every public type promises.

use std::fmt::Debug;
use std::hash::Hash;

use lifelike::*;

fn value<T: Send + Sync + Clone + Debug + 'static>() {}

fn key<T: Eq + Hash + Send + Sync + Clone + Debug + 'static>() {}

/// `?` takes it to [`Error`].
fn error<E: std::error::Error + Into<Error> + Send + Sync + Clone + 'static>() {}

// Checked by the compiler.
const _: &[fn()] = &[
    key::<(
        Rule,
        RuleSpec,
        Topology,
        Surface,
        Neighborhood,
        RuleErrorKind,
    )>,
    key::<(Point, Rect, Pattern, Symmetry, Count, DensityMap, Warning)>,
    key::<(Grid, Seed, Cycle, Kind, zoo::Entry, zoo::Category)>,
    key::<(file::Format, file::Limits)>,
    value::<(Snapshot, Cells<'static>, CycleDetector, ParseErrorKind)>,
    error::<Error>,
    error::<RuleError>,
    error::<CountError>,
    error::<PatternError>,
    error::<zoo::ZooError>,
    error::<ParseError>,
    error::<WriteError>,
    error::<GridError>,
    error::<CycleError>,
];

#[cfg(feature = "std")]
const _: &[fn()] = &[
    key::<(Engine, Outcome)>,
    value::<(Universe, Progress, Identity, Growth, Fate, Object)>,
    value::<(Collision, EraSurvey, Eras)>,
    error::<ReadError>,
    error::<UniverseError>,
    error::<AnalysisError>,
];

#[cfg(feature = "census")]
const _: &[fn()] = &[
    key::<(census::Find, census::Shard)>,
    value::<(census::Census, census::Soups)>,
    error::<census::CensusError>,
];

#[cfg(feature = "render")]
const _: &[fn()] = &[
    key::<render::Theme>,
    value::<(
        render::Picture,
        render::Animation,
        render::Plot,
        render::Style,
    )>,
    error::<render::RenderError>,
];

#[cfg(feature = "search")]
const _: &[fn()] = &[
    key::<(search::Solver, search::Limit)>,
    value::<(search::ParentSearch, search::Verdict, search::Parent)>,
    error::<search::SearchError>,
];

#[cfg(feature = "variants")]
const _: &[fn()] = &[
    key::<(variants::Grid3, variants::Rule3)>,
    value::<variants::Updater>,
    error::<variants::VariantError>,
];

#[test]
fn a_grid_steps_alike_on_another_thread() -> Result<()> {
    let mut grid = Grid::torus(64, 64, Rule::life())?;
    grid.fill_random(0.5, "threads")?;
    let mut copy = grid.clone();
    std::thread::scope(|scope| {
        scope.spawn(|| copy.advance(50));
        grid.advance(50);
    });
    assert_eq!(copy, grid);
    Ok(())
}

#[test]
fn the_one_error_keeps_the_cause_and_its_message() {
    let cause = rle::parse("x = 3, y = 1\n2o?!").unwrap_err();
    let error = Error::from(cause.clone());
    assert_eq!(error.to_string(), cause.to_string());
    assert!(matches!(error, Error::Parse(kept) if kept == cause));
}

#[test]
fn a_failed_main_shows_the_message() {
    let error = Error::from(zoo::find("glidr").unwrap_err());
    assert_eq!(
        format!("{error:?}"),
        r#"no pattern named "glidr" in the zoo; did you mean "Glider"?"#
    );
}

#[cfg(feature = "std")]
#[test]
fn a_programs_own_io_error_joins_the_one_error() {
    use std::io::{self, ErrorKind};

    let error = Error::from(io::Error::new(ErrorKind::StorageFull, "no room"));
    assert_eq!(error.to_string(), "no room");
    assert!(std::error::Error::source(&error).is_none());
    assert!(matches!(error, Error::Io(kept) if kept.kind() == ErrorKind::StorageFull));
}
