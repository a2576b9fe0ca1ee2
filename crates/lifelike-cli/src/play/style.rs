//! Colours, within what the terminal can show.

use std::env;

use ratatui::style::{Color, Style};

pub(super) const ACCENT: Style = Style::new().fg(Color::Cyan);
pub(super) const QUIET: Style = Style::new().dim();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const ERROR: Style = Style::new().fg(Color::Red).bold();
pub(super) const CHOSEN: Style = Style::new().reversed();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    NoColor,
    Indexed,
    TrueColor,
}

impl Depth {
    pub(super) fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::NoColor;
        }
        match env::var("COLORTERM").as_deref() {
            Ok("truecolor" | "24bit") => Self::TrueColor,
            _ => Self::Indexed,
        }
    }

    pub(super) fn color(self, rgb: [u8; 3]) -> Color {
        match self {
            Self::NoColor => Color::Reset,
            Self::Indexed => Color::Indexed(nearest_index(rgb)),
            Self::TrueColor => Color::Rgb(rgb[0], rgb[1], rgb[2]),
        }
    }
}

/// Among xterm's colour cube and greys. The first 16 are left out, as themes change them.
fn nearest_index(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let shade = |index: u8| match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|step| LEVELS[usize::from(step)]),
        grey => [8 + 10 * (grey - 216); 3],
    };
    let distance = |&index: &u8| -> u32 {
        let gaps = shade(index).into_iter().zip(rgb);
        gaps.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=u8::MAX).min_by_key(distance).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_falls_to_its_nearest_in_256() {
        let found = [[0; 3], [255; 3], [250, 5, 0], [19; 3]].map(nearest_index);
        assert_eq!(found, [16, 231, 196, 233]);
    }
}
