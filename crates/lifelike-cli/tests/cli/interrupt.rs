//! Ctrl-C and other real signals.

use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use crate::shell::{Shell, send_signal};

const SIGINT: u32 = 2;

pub(crate) fn interrupt(child: &mut Child) {
    signal(child, "INT");
}

/// Waits for the handlers, since an earlier signal would end the process. Ctrl-C's is the last.
fn signal(child: &mut Child, name: &str) {
    let pid = child.id();
    let is_caught = || {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        u128::from_str_radix(mask.unwrap().trim(), 16).unwrap() >> (SIGINT - 1) & 1 == 1
    };
    while !is_caught() {
        assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
        sleep(Duration::from_millis(2));
    }
    sleep(Duration::from_millis(30));
    send_signal(name, pid);
}

#[test]
fn saves_the_generation_reached() {
    let shell = Shell::new();
    for (options, file) in [
        ("--rule Seeds", "auto.rle"),
        ("--rule Seeds --engine tiles", "tiles.mc"),
        ("--rule Seeds --engine hashlife", "hashlife.mc.gz"),
        ("--rule Seeds:T300,300", "torus.rle"),
    ] {
        let start = format!("run --soup 30x30 --seed a {options}");
        let mut child = shell
            .command(&format!("{start} -g 1e30 -o {file}"))
            .spawn()
            .unwrap();
        interrupt(&mut child);
        let output = child.wait_with_output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout),
            (Some(130), vec![]),
            "{message}"
        );

        let generation = message
            .strip_prefix("interrupted: saved generation ")
            .unwrap()
            .trim();
        let saved = shell.run(&format!("run {file} -g 0 -o -")).answer();
        let direct = shell.run(&format!("{start} -g {generation} -o -")).answer();
        assert!(
            saved == direct,
            "{options}: generation {generation} differs"
        );
    }
}

#[test]
fn saves_when_terminated_or_hung_up_on_with_stderr_gone() {
    let shell = Shell::new();
    let start = "run --soup 30x30 --seed a --rule Seeds:T300,300";
    for (name, status) in [("TERM", 143), ("HUP", 129)] {
        let run = format!("{start} -g 1e30 -o {name}.rle");
        let mut child = shell.command(&run).spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        signal(&mut child, name);
        assert_eq!(child.wait().unwrap().code(), Some(status));
        let saved = shell.json(&format!("run {name}.rle -g 0"));
        let generation = saved["generation"].as_str().unwrap();
        assert_eq!(saved, shell.json(&format!("{start} -g {generation}")));
    }
}

#[test]
fn a_hangup_stays_ignored_under_nohup() {
    let shell = Shell::new();
    let run = "trap '' HUP; lifelike run --soup 30x30 --seed a --rule Seeds -g 1e30 -o a.mc 2> log";
    let mut child = shell.script_command(run).spawn().unwrap();
    // The shell has a handler of its own.
    while !std::fs::read_to_string(format!("/proc/{}/comm", child.id()))
        .unwrap()
        .starts_with("lifelike")
    {
        sleep(Duration::from_millis(2));
    }
    signal(&mut child, "HUP");
    signal(&mut child, "TERM");
    assert_eq!(child.wait().unwrap().code(), Some(143));
}

#[test]
fn saves_the_smallest_parent_so_far() {
    let shell = Shell::new();
    let interrupted = |target: &str, wait| {
        let search = format!("parent {target} --minimize --time-limit inf -o parent.rle");
        let mut child = shell.command(&search).spawn().unwrap();
        sleep(wait);
        interrupt(&mut child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        String::from_utf8(output.stderr).unwrap()
    };
    let message = interrupted("pulsar -g 8", Duration::ZERO);
    assert_eq!(message, "interrupted: no parent was found yet\n");
    assert!(!shell.path("parent.rle").exists());

    let mut wait = Duration::from_millis(100);
    while !interrupted("gosper-glider-gun", wait).starts_with("interrupted: saved a parent") {
        wait *= 2;
    }
    let cells = |arguments| {
        let rle = shell.run(&format!("run {arguments} -o -")).answer();
        rle.split_once("x = ").unwrap().1.to_owned()
    };
    assert_eq!(cells("parent.rle -g 1"), cells("gosper-glider-gun -g 0"));
}
