//! Writing SVG. Every text passes through [`Svg::text`], which escapes it.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::Theme;
use crate::camera::Frame;
use crate::layout::Layout;
use crate::palette::{DEAD, Ink, LINE, PAPER, TEXT};

pub(crate) const CENTERED: &str = r#"text-anchor="middle""#;
pub(crate) const HEADING: &str = r#"text-anchor="middle" font-weight="bold""#;

pub(crate) struct Svg {
    markup: String,
    palette: Vec<[u8; 3]>,
}

impl Svg {
    pub(crate) fn new([width, height]: [u32; 2], theme: Theme) -> Self {
        let (markup, palette) = (String::new(), theme.palette());
        let mut svg = Self { markup, palette };
        svg.push(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="12">"#
        ));
        svg.fill(format_args!("M0 0h{width}v{height}H0z"), PAPER);
        svg
    }

    /// Fills a path of level and upright edges.
    pub(crate) fn fill(&mut self, path: impl Display, ink: Ink) {
        let color = self.color(ink);
        self.push(format_args!(
            r#"<path fill="{color}" shape-rendering="crispEdges" d="{path}"/>"#
        ));
    }

    pub(crate) fn stroke(&mut self, path: impl Display, ink: Ink, width: f64) {
        let color = self.color(ink);
        self.push(format_args!(
            r#"<path fill="none" stroke="{color}" stroke-width="{width}" stroke-linejoin="round" d="{path}"/>"#
        ));
    }

    pub(crate) fn text(&mut self, [x, y]: [f64; 2], attributes: &'static str, text: &str) {
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        let color = self.color(TEXT);
        self.push(format_args!(
            r#"<text x="{x:.0}" y="{y:.0}" fill="{color}" {attributes}>{text}</text>"#
        ));
    }

    pub(crate) fn finish(self) -> String {
        self.markup + "</svg>\n"
    }

    fn push(&mut self, element: impl Display) {
        self.markup += &format!("{element}\n");
    }

    fn color(&self, ink: Ink) -> String {
        let [red, green, blue] = self.palette[usize::from(ink)];
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Draws a path for each ink, with a rectangle for each run of squares.
    fn paste(&mut self, frame: &Frame, [left, top]: [u32; 2]) {
        let ([width, height], pitch) = (frame.size, frame.pitch);
        self.fill(format_args!("M{left} {top}h{width}v{height}H{left}z"), DEAD);
        let mut paths = BTreeMap::<Ink, String>::new();
        for (row, index) in frame.inks.chunks(frame.columns).zip(0..) {
            let (mut x, y) = (left, top + index * pitch);
            for run in row.chunk_by(Ink::eq) {
                let length = run.len() as u32 * pitch;
                if run[0] != DEAD {
                    *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{length}v{pitch}H{x}z");
                }
                x += length;
            }
        }
        paths
            .into_iter()
            .for_each(|(ink, path)| self.fill(path, ink));
        if frame.lines {
            let places = |first, length| (first..first + length).step_by(pitch as usize);
            let upright = places(left, width).map(|x| format!("M{x}.5 {top}v{height}"));
            let level = places(top, height).map(|y| format!("M{left} {y}.5h{width}"));
            self.stroke(upright.chain(level).collect::<String>(), LINE, 1.0);
        }
    }
}

pub(crate) fn draw(layout: &Layout, frames: &[Frame], theme: Theme) -> String {
    let mut svg = Svg::new(layout.size, theme);
    for (frame, &corner) in frames.iter().zip(&layout.corners) {
        svg.paste(frame, corner);
    }
    for line in &layout.lines {
        let attributes = if line.is_title { HEADING } else { CENTERED };
        svg.text(line.anchor.map(f64::from), attributes, &line.text);
    }
    svg.finish()
}
