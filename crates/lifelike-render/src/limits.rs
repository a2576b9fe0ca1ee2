//! The limits on a picture, which are checked before its pixels are allocated.

use std::ops::RangeInclusive;

use crate::error::{RenderError, Result};

pub(crate) const MAX_SIDE: u64 = 1 << 14;
const MAX_AREA: u64 = 1 << 24;
pub(crate) const MAX_FRAMES: u64 = 10_000;
pub(crate) const MAX_ANIMATION_AREA: u64 = 1 << 30;

pub(crate) fn check(what: &'static str, value: u64, range: RangeInclusive<u64>) -> Result {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(RenderError::Setting {
        what,
        value,
        least,
        most,
    })
}

/// A width and a height in pixels, if they are within the limits.
pub(crate) fn check_size([width, height]: [u64; 2]) -> Result<[u32; 2]> {
    if width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_AREA {
        return Ok([width as u32, height as u32]);
    }
    Err(RenderError::TooLarge {
        width,
        height,
        side_limit: MAX_SIDE,
        area_limit: MAX_AREA,
    })
}
