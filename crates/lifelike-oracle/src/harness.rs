//! What the tests of several crates need from the machine.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// A file or folder of the corpus that `LIFELIKE_CORPUS` names.
///
/// # Panics
/// If that variable is not set.
pub fn corpus(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("LIFELIKE_CORPUS").expect("LIFELIKE_CORPUS is set")).join(name)
}

/// The rows of a tab-separated file of the [`corpus`], without its heading.
///
/// # Panics
/// If the file can't be read, or has no rows.
pub fn corpus_table(name: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(corpus(name)).unwrap();
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// Runs the calling test again, with so many KiB of address space, and only there calls `body`.
///
/// # Panics
/// If `body` does, or `test` is not part of exactly one test's name.
pub fn with_little_memory(test: &str, kib: u32, body: impl FnOnce()) {
    const LIMITED: &str = "LIFELIKE_TEST_MEMORY_IS_LIMITED";
    if env::var_os(LIMITED).is_some() {
        return body();
    }
    let child = Command::new("sh")
        .args(["-c", &format!(r#"ulimit -v {kib} && exec "$0" {test}"#)])
        .arg(env::current_exe().unwrap())
        .env(LIMITED, "1")
        // A thread's own arena is reserved in advance, and would have room for the last request.
        .env("MALLOC_ARENA_MAX", "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&child.stdout);
    assert!(report.contains(" 1 passed; 0 failed"), "{child:?}");
}
