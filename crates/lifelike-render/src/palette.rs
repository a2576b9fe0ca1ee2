//! Colours. Pictures are drawn in inks, which are indices into a theme's palette.

pub(crate) type Ink = u8;

pub(crate) const PAPER: Ink = 0;
pub(crate) const LINE: Ink = 1;
pub(crate) const TEXT: Ink = 2;
/// The first of the shades that lead to [`LIVE`].
pub(crate) const DEAD: Ink = 3;
pub(crate) const LIVE: Ink = DEAD + SHADES;
/// The first of the shades of a dying cell, which fade.
const DYING: Ink = LIVE + 1;
const SHADES: u8 = 24;

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Deep blue on white.
    #[default]
    Light,
    /// Mint on near black.
    Dark,
    /// Glowing amber, like an LED board.
    Amber,
    /// Black and grey on white, for printing.
    Print,
}

impl Theme {
    /// Red, green and blue for each ink.
    pub(crate) fn palette(self) -> Vec<[u8; 3]> {
        let colors: [u32; 6] = match self {
            Self::Light => [0xffffff, 0xd9dfe8, 0x333d4d, 0xf6f8fb, 0x1d3f87, 0xe8702a],
            Self::Dark => [0x0d1117, 0x242c38, 0xc3ccd8, 0x141a23, 0x6ee7b7, 0x5b7cfa],
            Self::Amber => [0x0e0a05, 0x2e2210, 0xe6c690, 0x191208, 0xffb52e, 0xd2401e],
            Self::Print => [0xffffff, 0xbfbfbf, 0x000000, 0xf5f5f5, 0x000000, 0x808080],
        };
        let [paper, line, text, dead, live, dying] = colors.map(|color| {
            let [_, channels @ ..] = color.to_be_bytes();
            channels
        });
        let mut palette = vec![paper, line, text];
        palette.extend((0..=SHADES).map(|shade| mix(dead, live, shade, SHADES)));
        // The fade stops short, so that the last state still shows.
        palette.extend((0..SHADES).map(|shade| mix(dying, dead, shade, SHADES + SHADES / 4)));
        palette
    }
}

fn mix(from: [u8; 3], to: [u8; 3], part: u8, whole: u8) -> [u8; 3] {
    let (part, whole) = (u32::from(part), u32::from(whole));
    [0, 1, 2].map(|channel| {
        let [from, to] = [from[channel], to[channel]].map(u32::from);
        ((from * (whole - part) + to * part) / whole) as u8
    })
}

/// The ink of a cell in `state`, under a rule with that many `states`.
pub(crate) fn of_state(state: u8, states: u16) -> Ink {
    match state {
        0 => DEAD,
        1 => LIVE,
        _ => DYING + (u16::from(state - 2) * u16::from(SHADES) / (states - 2)) as u8,
    }
}

/// The ink of a square that is `density` 255ths full.
///
/// Machines and ash are nearly empty, so a single cell is plain to see and half full is solid.
pub(crate) fn of_density(density: u8) -> Ink {
    match density {
        0 => DEAD,
        _ => (DEAD + 10 + (2 * u16::from(density)).isqrt() as u8).min(LIVE),
    }
}

/// The ink of the same cells as holes in a live background.
pub(crate) fn inverted(ink: Ink) -> Ink {
    DEAD + LIVE.saturating_sub(ink)
}
