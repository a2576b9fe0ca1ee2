//! Gzip, in and out.

use std::io::{self, ErrorKind, Read, Write};
use std::vec::Vec;

use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;

use crate::error::ParseErrorKind;
use crate::limits::Limits;
use crate::text::GZIP_SIGN;

/// A download may compress a file again, but a stream can also be made to inflate to itself.
const MOST_LAYERS: usize = 4;

pub(super) fn inflate(bytes: &[u8], limits: Limits) -> Result<Vec<u8>, ParseErrorKind> {
    let mut inflated = inflate_once(bytes, limits.inflated_bytes)?;
    for _ in 1..MOST_LAYERS {
        if inflated.starts_with(&GZIP_SIGN) {
            inflated = inflate_once(&inflated, limits.inflated_bytes)?;
        }
    }
    Ok(inflated)
}

fn inflate_once(bytes: &[u8], limit: u64) -> Result<Vec<u8>, ParseErrorKind> {
    // A first pass only measures, so that a small file cannot take much memory and then fail.
    let stream = || MultiGzDecoder::new(bytes).take(limit.saturating_add(1));
    let fault = |error: io::Error| match error.kind() {
        ErrorKind::UnexpectedEof => ParseErrorKind::GzipCutOff,
        _ => ParseErrorKind::GzipDamaged,
    };
    let length = io::copy(&mut stream(), &mut io::sink()).map_err(fault)?;
    if length > limit {
        return Err(ParseErrorKind::InflatesTooFar { limit });
    }
    let mut inflated = Vec::with_capacity(length as usize);
    stream().read_to_end(&mut inflated).map_err(fault)?;
    Ok(inflated)
}

pub(super) fn deflate(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_on_the_inflated_size_of_every_layer() {
        let limits = Limits {
            inflated_bytes: 1000,
            ..Limits::default()
        };
        let twice = |length| deflate(&deflate(&b"b".repeat(length)).unwrap()).unwrap();
        assert_eq!(inflate(&twice(1000), limits), Ok(b"b".repeat(1000)));
        let too_large = ParseErrorKind::InflatesTooFar { limit: 1000 };
        assert_eq!(inflate(&twice(1001), limits), Err(too_large));
    }
}
