//! Runs the command in a tmux server of its own, and watches the screen.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::shell::Shell;

const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Tmux {
    pub(super) shell: Shell,
}

impl Tmux {
    /// Starts `lifelike play` on an 80 x 24 screen. The process leaves its id in the file `pid`.
    pub(super) fn play(arguments: &str) -> Self {
        let shell = Shell::new();
        let script = format!(
            r#"unset NO_COLOR
            before=$(stty -g)
            sh -c 'echo $$ >pid; exec "$0" play {arguments}' '{}'
            status=$?
            [ "$(stty -g)" = "$before" ] && echo "restored after status $status"
            read -r line"#,
            env!("CARGO_BIN_EXE_lifelike")
        );
        shell.write("play.sh", script);
        let tmux = Self { shell };
        tmux.run(&["new-session", "-d", "-x", "80", "-y", "24", "sh play.sh"]);
        tmux.see("? help");
        tmux
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("tmux");
        command
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(arguments)
            .current_dir(self.shell.path(""));
        command
    }

    pub(super) fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().expect("tmux is installed");
        assert!(output.status.success(), "tmux {arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Keys by tmux's names, separated by spaces. Any other word is typed.
    pub(super) fn keys(&self, keys: &str) {
        self.run(&Vec::from_iter(
            ["send-keys", "--"].into_iter().chain(keys.split(' ')),
        ));
    }

    /// Presses a button, moves and lets go. Columns and rows count from 1, and left is button 0.
    pub(super) fn drag(&self, button: u8, (x, y): (u16, u16), (to_x, to_y): (u16, u16)) {
        let moved = button + 32;
        let reports = format!(
            "\x1b[<{button};{x};{y}M\x1b[<{moved};{to_x};{to_y}M\x1b[<{button};{to_x};{to_y}m"
        );
        self.run(&["send-keys", "-l", &reports]);
    }

    pub(super) fn resize(&self, columns: u16, rows: u16) {
        self.run(&[
            "resize-window",
            "-x",
            &columns.to_string(),
            "-y",
            &rows.to_string(),
        ]);
    }

    #[track_caller]
    pub(super) fn wait_for(&self, what: &str, is_there: impl Fn(&str) -> bool) {
        let start = Instant::now();
        loop {
            let screen = self.run(&["capture-pane", "-p"]);
            if is_there(&screen) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "no {what:?} in\n{screen}");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for these whole words, however they are spaced.
    #[track_caller]
    pub(super) fn see(&self, words: &str) {
        let spaced =
            |text: &str| format!(" {} ", Vec::from_iter(text.split_whitespace()).join(" "));
        self.wait_for(words, |screen| spaced(screen).contains(&spaced(words)));
    }

    /// Waits for a board that shows just these rows, wherever they are.
    #[track_caller]
    pub(super) fn see_cells(&self, rows: &[&str]) {
        self.wait_for(&rows.join("\n"), |screen| {
            let board = screen
                .lines()
                .skip(1)
                .take_while(|line| !line.contains("generation"));
            let inked = Vec::from_iter(board.filter(|line| !line.trim().is_empty()));
            let indent = |line: &&str| line.len() - line.trim_start().len();
            let margin = inked.iter().map(indent).min().unwrap_or(0);
            Vec::from_iter(inked.iter().map(|line| line[margin..].trim_end())) == rows
        });
    }

    /// Waits for the command to end, and checks that the terminal is as it found it.
    #[track_caller]
    pub(super) fn see_exit(&self, status: i32) {
        self.see(&format!("restored after status {status}"));
        let modes = "alternate #{alternate_on} mouse #{mouse_any_flag} cursor #{cursor_flag}";
        let found = self.run(&["display-message", "-p", modes]);
        assert_eq!(found, "alternate 0 mouse 0 cursor 1\n");
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        let _ = self.command(&["kill-server"]).output();
    }
}
