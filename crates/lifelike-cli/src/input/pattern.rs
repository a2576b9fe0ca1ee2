//! The `PATTERN` argument: standard input, a file, inline RLE, an apgcode or a name from the zoo.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lifelike::file::Reader;
use lifelike::{ParseErrorKind, Snapshot, zoo};

use super::limits;
use crate::failure::{Failure, Result};
use crate::output::{self, Excerpt};

pub(crate) const PATTERN_HELP: &str = "A pattern file in any format (gzipped or not), - for standard input, a name from the zoo, an apgcode such as xq4_153, or RLE such as 'bo$2bo$3o!'";

const FILE_EXTENSIONS: [&str; 12] = [
    "csv", "tsv", "json", "pbm", "rle", "apg", "cells", "lif", "life", "mc", "gz", "txt",
];

/// Reads the pattern that the argument stands for, and prints the reader's warnings.
pub(crate) fn load(argument: &OsStr, reader: &Reader) -> Result<Snapshot> {
    load_with(argument, reader, &|warning| output::warn(warning))
}

/// Likewise, but hands the warnings to `warn`.
pub(crate) fn load_with(
    argument: &OsStr,
    reader: &Reader,
    warn: &dyn Fn(String),
) -> Result<Snapshot> {
    if argument == "-" {
        return read("standard input", Ok(io::stdin().lock()), reader, warn);
    }
    let path = Path::new(argument);
    let read_file = || read(path.display(), File::open(path), reader, warn);
    let Some(text) = argument.to_str().filter(|_| !names_a_file(path)) else {
        return read_file();
    };
    // In a file, this would be a comment in the plaintext format.
    if text.trim() == "!" {
        return Ok(Snapshot::default());
    }
    let parse_inline = || parse("inline RLE", text.as_bytes(), reader, warn);
    // Before the zoo, whose look-up ignores punctuation.
    if text.contains(['!', '$', '=', '\n']) {
        return parse_inline();
    }
    match zoo::find(text) {
        Ok(entry) => Ok(entry.snapshot()),
        Err(_) if path.is_dir() => read_file(),
        Err(miss) if miss.suggestion().is_none() && path.components().count() > 1 => read_file(),
        Err(_) if is_one_row_of_rle(text) => parse_inline(),
        Err(_) if is_like_an_apgcode(text, reader) => {
            parse("inline apgcode", text.as_bytes(), reader, warn)
        }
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

/// A damaged code counts, and so does one that holds no cells: the reader says what is wrong.
fn is_like_an_apgcode(text: &str, reader: &Reader) -> bool {
    let has_sign = text.contains('_') || text == "PATHOLOGICAL";
    has_sign
        && !reader
            .parse(text)
            .is_err_and(|error| *error.kind() == ParseErrorKind::NotAPattern)
}

fn read(
    source: impl Display,
    stream: io::Result<impl Read>,
    reader: &Reader,
    warn: &dyn Fn(String),
) -> Result<Snapshot> {
    // One byte more than the limit is enough for the reader to refuse an endless stream.
    let most = reader.limits().input_bytes().saturating_add(1);
    let mut bytes = Vec::new();
    stream
        .and_then(|stream| stream.take(most).read_to_end(&mut bytes))
        .map_err(|error| Failure::new(format_args!("cannot read {source}: {error}")))?;
    parse(source, &bytes, reader, warn)
}

fn parse(
    source: impl Display,
    bytes: &[u8],
    reader: &Reader,
    warn: &dyn Fn(String),
) -> Result<Snapshot> {
    let snapshot = reader.parse_bytes(bytes).map_err(|error| {
        let hint = limits::option_for(error.kind()).map(|option| format!("; {option} raises it"));
        let text = format!("{source}: {error}{}", hint.unwrap_or_default());
        let excerpt = (error.excerpt())
            .map(|(before, after)| Excerpt::new(&[before, after].concat(), before.chars().count()));
        Failure::pointing(text, excerpt)
    })?;
    for warning in snapshot.warnings() {
        warn(format!("{source}: {warning}"));
    }
    Ok(snapshot)
}
