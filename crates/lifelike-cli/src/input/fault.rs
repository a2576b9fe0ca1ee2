//! Finds the line that a reader's error points to, in the bytes that it was given.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::MultiGzDecoder;
use lifelike::ParseError;

use crate::output::Excerpt;

/// The line at fault, if the error has one.
pub(super) fn excerpt(bytes: &[u8], error: &ParseError) -> Option<Excerpt> {
    let (line, column) = error.line().zip(error.column())?;
    let bytes = unpack(bytes)?;
    let mut lines = bytes.split(|&byte| byte == b'\n').flat_map(|line| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        line.split(|&byte| byte == b'\r')
    });
    let mut text = String::new();
    for chunk in lines.nth(line - 1)?.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from)); // Latin-1
    }
    Some(Excerpt::new(
        text.trim_start_matches('\u{feff}'),
        column - 1,
    ))
}

/// Undoes gzip and UTF-16. The reader got as far as a line, so this is within its limits.
fn unpack(bytes: &[u8]) -> Option<Cow<'_, [u8]>> {
    let mut bytes = Cow::from(bytes);
    while bytes.starts_with(&[0x1f, 0x8b]) {
        let mut inflated = Vec::new();
        MultiGzDecoder::new(&*bytes)
            .read_to_end(&mut inflated)
            .ok()?;
        bytes = inflated.into();
    }
    let unit = match *bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Some(bytes),
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units).into_bytes().into())
}
