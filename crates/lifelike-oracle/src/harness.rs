//! What the tests of several crates need from the machine.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// A file or folder of the corpus that `LIFELIKE_CORPUS` names.
///
/// # Panics
/// If that variable is not set.
pub fn corpus(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("LIFELIKE_CORPUS").expect("LIFELIKE_CORPUS is set")).join(name)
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
