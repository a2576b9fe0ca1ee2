//! The `PATTERN` argument: standard input, a file, inline RLE or a name from the zoo.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lifelike::{ParseError, Snapshot, file, zoo};

use crate::failure::{Failure, Result};
use crate::output::{self, Excerpt};

pub(crate) const PATTERN_HELP: &str = "An RLE or macrocell file (gzipped or not), - for standard input, a name from the zoo, or RLE such as 'bo$2bo$3o!'";

/// Ends the reading of an endless stream.
const MAX_GIB: u64 = 1;
const FILE_EXTENSIONS: [&str; 7] = ["rle", "cells", "lif", "life", "mc", "gz", "txt"];

/// Reads the pattern that the argument stands for, and prints the reader's warnings.
pub(crate) fn load(argument: &OsStr) -> Result<Snapshot> {
    if argument == "-" {
        return read("standard input", Ok(io::stdin().lock()));
    }
    let path = Path::new(argument);
    let read_file = || read(path.display(), File::open(path));
    let Some(text) = argument.to_str().filter(|_| !names_a_file(path)) else {
        return read_file();
    };
    // In a file, this would be a comment in the plaintext format.
    if text.trim() == "!" {
        return Ok(Snapshot::default());
    }
    let parse_inline = || parse("inline RLE", text.as_bytes());
    // Before the zoo, whose look-up ignores punctuation.
    if text.contains(['!', '$', '=', '\n']) {
        return parse_inline();
    }
    match zoo::find(text) {
        Ok(entry) => Ok(entry.snapshot()),
        Err(_) if path.is_dir() => read_file(),
        Err(miss) if miss.suggestion().is_none() && path.components().count() > 1 => read_file(),
        Err(_) if is_one_row_of_rle(text) => parse_inline(),
        Err(miss) => Err(Failure::new(format_args!("no such file, and {miss}"))),
    }
}

/// A missing `glider.rle` or `./glider` is an error, not the zoo's glider.
fn names_a_file(path: &Path) -> bool {
    let has_extension = |known| {
        path.extension()
            .is_some_and(|e| e.eq_ignore_ascii_case(known))
    };
    (path.exists() && !path.is_dir())
        || path.has_root()
        || path.starts_with(".")
        || path.starts_with("..")
        || FILE_EXTENSIONS.into_iter().any(has_extension)
}

fn is_one_row_of_rle(text: &str) -> bool {
    text.ends_with('o') && text.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o'))
}

fn read(source: impl Display, reader: io::Result<impl Read>) -> Result<Snapshot> {
    let limit = MAX_GIB << 30;
    let mut bytes = Vec::new();
    let length = reader
        .and_then(|reader| reader.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::new(format_args!("cannot read {source}: {error}")))?;
    if length as u64 > limit {
        return Err(Failure::new(format_args!(
            "{source}: longer than the limit of {MAX_GIB} GiB"
        )));
    }
    parse(source, &bytes)
}

fn parse(source: impl Display, bytes: &[u8]) -> Result<Snapshot> {
    let snapshot = file::from_bytes(bytes).map_err(|error| {
        Failure::pointing(format_args!("{source}: {error}"), excerpt(bytes, &error))
    })?;
    for warning in snapshot.warnings() {
        output::warn(format_args!("{source}: {warning}"));
    }
    Ok(snapshot)
}

/// The line at fault, if the error has one and it is UTF-8.
fn excerpt(bytes: &[u8], error: &ParseError) -> Option<Excerpt> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0x1f, 0x8b, ..] = bytes {
        return None; // UTF-16 or gzip, whose lines can't be counted in bytes
    }
    let mut lines = bytes.split(|&byte| byte == b'\n').flat_map(|line| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        line.split(|&byte| byte == b'\r')
    });
    let line = str::from_utf8(lines.nth(error.line()? - 1)?).ok()?;
    Some(Excerpt::new(
        line.trim_start_matches('\u{feff}'),
        error.column()? - 1,
    ))
}
