//! Where frames, their labels and the title go: in equal columns, with labels below.

use crate::error::Result;
use crate::limits;

/// The bitmap font's; an SVG's is chosen to match.
pub(crate) const CHAR_WIDTH: u64 = 7;
const LINE_HEIGHT: u64 = 16;
/// From the top of a line of text.
const BASELINE: u64 = 12;
const GAP: u64 = 16;
const LABEL_GAP: u64 = 4;
/// Rows wrap at this, unless the picture would then be tall.
const PAGE_WIDTH: u64 = 960;
/// A text wraps at the width of what it names, but at no fewer characters than these.
const MIN_LABEL_CHARS: u64 = 16;
const MIN_TITLE_CHARS: u64 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) size: [u32; 2],
    /// The top-left pixel of each frame.
    pub(crate) corners: Vec<[u32; 2]>,
    pub(crate) lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub(crate) text: String,
    /// The middle of its baseline.
    pub(crate) anchor: [u32; 2],
    pub(crate) is_title: bool,
}

impl Layout {
    /// Places frames, of which there is at least one, given their sizes and labels.
    pub(crate) fn new(items: &[([u32; 2], &str)], title: &str) -> Result<Self> {
        let largest = |items: &[([u32; 2], &str)], axis: usize| {
            items
                .iter()
                .map(|(size, _)| u64::from(size[axis]))
                .max()
                .unwrap_or(0)
        };
        let widest = largest(items, 0);
        let label_chars = (widest / CHAR_WIDTH).max(MIN_LABEL_CHARS);
        let labels: Vec<_> = items
            .iter()
            .map(|(_, label)| wrap(label, label_chars))
            .collect();
        let column = labels
            .iter()
            .map(|label| width(label))
            .fold(widest, u64::max);
        let columns = columns(items.len() as u64, column + GAP, largest(items, 1) + GAP);
        let table = columns * (column + GAP) - GAP;
        let title = wrap(title, (table / CHAR_WIDTH).max(MIN_TITLE_CHARS));
        let is_bare = title.is_empty() && labels == [[""; 0]];
        let border = if is_bare { 0 } else { GAP };
        let page = table.max(width(&title)) + 2 * border;

        let (mut corners, mut lines) = (Vec::new(), Vec::new());
        // These casts can only wrap in a picture that is then refused.
        let mut write = |text: &[String], x: u64, top: u64, is_title| {
            lines.extend(text.iter().zip(0..).map(|(text, row)| Line {
                text: text.clone(),
                anchor: [x as u32, (top + row * LINE_HEIGHT + BASELINE) as u32],
                is_title,
            }));
            top + text.len() as u64 * LINE_HEIGHT
        };
        let mut top = border;
        if !title.is_empty() {
            top = write(&title, page / 2, top, true) + GAP / 2;
        }
        for (row, labels) in items
            .chunks(columns as usize)
            .zip(labels.chunks(columns as usize))
        {
            let floor = top + largest(row, 1);
            top = floor;
            for (((size, _), label), index) in row.iter().zip(labels).zip(0..) {
                let [width, height] = size.map(u64::from);
                let left = (page - table) / 2 + index * (column + GAP);
                corners.push([
                    (left + (column - width) / 2) as u32,
                    (floor - height) as u32,
                ]);
                if !label.is_empty() {
                    top = top.max(write(label, left + column / 2, floor + LABEL_GAP, false));
                }
            }
            top += border;
        }
        let size = limits::check_size([page, top])?;
        Ok(Self {
            size,
            corners,
            lines,
        })
    }
}

/// As many as fill the page or make a square, but spread evenly over the rows.
fn columns(items: u64, width: u64, height: u64) -> u64 {
    let most = (PAGE_WIDTH / width).max((items * height / width).isqrt());
    items.div_ceil(items.div_ceil(most.max(1)))
}

fn width(lines: &[String]) -> u64 {
    let chars = lines.iter().map(|line| line.chars().count()).max();
    chars.unwrap_or(0) as u64 * CHAR_WIDTH
}

/// Breaks lines between words, and within a word that is too long for any line.
pub(crate) fn wrap(text: &str, most_chars: u64) -> Vec<String> {
    let (most, mut lines) = (most_chars as usize, Vec::<String>::new());
    for word in text.split_whitespace() {
        for piece in word.chars().collect::<Vec<_>>().chunks(most) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + piece.len() < most => {
                    line.push(' ');
                    line.extend(piece);
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}
