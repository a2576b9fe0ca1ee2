//! Cancelling, and the memory limit.

use std::ops::ControlFlow;

use lifelike_render::{Animation, Control, Picture, Plot, RenderError, Style};

use crate::parsed;

/// Every call that runs the pattern, each for a thousand generations or more.
fn errors<'a>(control: impl Fn(u64) -> Control<'a>) -> [RenderError; 4] {
    let (explosion, style) = (parsed("x = 3, y = 2, rule = B2/S\n2o$2bo!"), Style::new());
    [
        Picture::filmstrip(&explosion, control(2), 1 << 40, &style).unwrap_err(),
        Animation::new(&explosion, control(1000), 1, &style).unwrap_err(),
        Animation::cycle(&explosion, control(1 << 40), &style).unwrap_err(),
        Plot::population(&explosion, control(1 << 40), &style).unwrap_err(),
    ]
}

#[test]
fn every_long_call_can_be_cancelled() {
    let at_the_third_report = |limit| {
        let mut reports = 0;
        Control::new(limit).with_progress(move |_| {
            reports += 1;
            assert!(reports <= 3);
            match reports {
                3 => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        })
    };
    for error in errors(at_the_third_report) {
        assert!(matches!(error, RenderError::Cancelled), "{error}");
    }
}

#[test]
fn every_long_call_obeys_the_memory_limit() {
    for error in errors(|limit| Control::new(limit).with_memory_limit(50_000)) {
        assert!(error.to_string().contains("memory"), "{error}");
    }
}
