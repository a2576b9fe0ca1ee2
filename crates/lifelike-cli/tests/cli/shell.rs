//! Runs the real binary in an empty folder.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Shell {
    folder: TempDir,
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Sends a signal by its name, such as `INT`.
pub(crate) fn send_signal(signal: &str, pid: impl Display) {
    let kill = format!("kill -s {signal} {pid}");
    let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
    assert!(status.success());
}

impl Shell {
    pub(crate) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { folder }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read_bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        String::from_utf8(self.read_bytes(name)).unwrap()
    }

    /// The arguments are separated by spaces.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lifelike"));
        command
            .args(arguments.split(' '))
            .current_dir(self.folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn pipe(&self, stdin: &str, arguments: &str) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let pipe = child.stdin.as_mut().unwrap();
        pipe.write_all(stdin.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// A line for `sh`, whose last command is `lifelike` and takes the shell's place.
    #[cfg(target_os = "linux")]
    pub(crate) fn script_command(&self, script: &str) -> Command {
        let mut command = Command::new("sh");
        let script = script.replace("lifelike ", "exec \"$0\" ");
        command
            .args(["-c", &script, env!("CARGO_BIN_EXE_lifelike")])
            .current_dir(self.folder.path());
        command
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn script(&self, script: &str) -> Outcome {
        self.script_command(script).output().unwrap().into()
    }

    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        self.pipe("", arguments)
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json")).json()
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// The stdout of a run that succeeded without a warning.
    #[track_caller]
    pub(crate) fn answer(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.answer()).unwrap()
    }

    /// The stderr of a run that ended with this status and no result.
    #[track_caller]
    pub(crate) fn failure(self, status: i32) -> String {
        let found = (self.status, self.stdout.as_str());
        assert_eq!(found, (Some(status), ""), "{}", self.stderr);
        assert!(self.stderr.starts_with("error: "), "{}", self.stderr);
        self.stderr
    }
}
