//! The commands and files in the release's manual still work.

use std::env;

use super::pages::{self, Block};
use super::{replay, run_script};
use crate::shell::Shell;

#[test]
#[ignore = "needs LIFELIKE_RELEASE, a folder that .ci/unpack-release.sh has filled"]
fn every_block_of_the_release_holds() {
    let release = env::var_os("LIFELIKE_RELEASE").expect("LIFELIKE_RELEASE is set");
    for Block { place, kind, text } in pages::blocks_in(release.as_ref()) {
        println!("{place}");
        match kind.as_str() {
            "console" => replay(&text, has_all_that_was_shown),
            "sh" => run_script(&Shell::new(), &text),
            "cells" | "rle" => drop(lifelike::file::parse(&text).unwrap()),
            _ => {}
        }
    }
}

/// A later release may print more, and reword an error.
fn has_all_that_was_shown(printed: &str, shown: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|c: char| c.is_whitespace() || "{},".contains(c));
        words.filter(|word| !matches!(*word, "" | "..."))
    }
    if shown.starts_with("error") {
        return printed.starts_with("error");
    }
    let mut printed = words(printed);
    words(shown).all(|word| printed.any(|other| other == word))
}
