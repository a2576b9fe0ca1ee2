//! Plots.

use lifelike_analysis::EraSurvey;
use lifelike_render::{Plot, Style, Theme};

use crate::{decode, named};

fn plain() -> Style {
    Style::new().with_theme(Theme::Print)
}

#[test]
fn the_line_follows_the_population() {
    let svg = Plot::population(&named("pulsar"), 3, &plain().with_title("a<b"))
        .unwrap()
        .to_svg();
    assert_eq!(
        decode::texts(&svg)[..6],
        ["a<b", "0", "20", "40", "60", "80"]
    );
    let paths = decode::black_paths(&svg, "stroke");
    let floor = paths[0][1] - 0.5;
    let heights: Vec<_> = paths
        .last()
        .unwrap()
        .chunks(2)
        .map(|point| floor - point[1])
        .collect();
    let mut pulsar = named("pulsar");
    assert_eq!(heights.len(), 4);
    for height in heights {
        assert_eq!(pulsar.population(), (height / 280.0 * 80.0).round() as u64);
        pulsar.step().unwrap();
    }
}

#[test]
fn a_long_run_is_sampled() {
    let svg = Plot::population(&named("block"), 1 << 40, &plain())
        .unwrap()
        .to_svg();
    assert_eq!(
        decode::black_paths(&svg, "stroke").last().unwrap().len(),
        2 * 2001
    );
    assert!(decode::texts(&svg).contains(&"1e12".into()));
    assert!(Plot::population(&named("block"), 0, &plain()).is_err());
}

#[test]
fn bars_are_as_tall_as_their_bins() {
    let survey = EraSurvey::new("B3/S23:T16,16".parse().unwrap()).with_soups(40);
    let eras = survey.clone().run().unwrap();
    let bars = decode::black_paths(
        &Plot::lifespans(&eras, 10, &plain()).unwrap().to_svg(),
        "fill",
    );
    let heights: Vec<_> = bars.iter().map(|bar| bar[1] - bar[2]).collect();
    let one_soup = heights.iter().sum::<f64>() / 40.0;
    let drawn = heights
        .iter()
        .map(|height| (height / one_soup).round() as u64);
    assert!(
        drawn.eq(eras
            .histogram(10)
            .into_iter()
            .map(|bin| bin.1)
            .filter(|&soups| soups > 0))
    );

    let unsettled = Plot::lifespans(&survey.with_limit(1).run().unwrap(), 10, &plain()).unwrap();
    assert!(unsettled.to_svg().contains("40 unsettled"));
}
