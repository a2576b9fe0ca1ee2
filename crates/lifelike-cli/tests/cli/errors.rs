use crate::shell::Shell;

#[test]
fn a_bad_file_shows_its_line() {
    let shell = Shell::new();
    let text = "#C é\nx = 3, y = 3\nbo$2b?$3o!\n";
    for bytes in [
        text.into(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.chars().map(|latin1| latin1 as u8).collect(),
    ] {
        shell.write("bad.rle", bytes);
        let error = shell.run("run bad.rle -g 0").failure(1);
        assert!(
            error.starts_with("error: bad.rle: line 3, column 6"),
            "{error}"
        );
        assert!(error.ends_with("  | bo$2b?$3o!\n  |      ^\n"), "{error}");
    }
}

#[test]
fn a_bad_rule_shows_its_character() {
    let error = Shell::new()
        .run("run glider -g 1 --rule B39/S23")
        .failure(1);
    assert!(error.ends_with("  | B39/S23\n  |   ^\n"), "{error}");
}

#[test]
fn a_miss_is_blamed_on_the_likely_source() {
    let shell = Shell::new();
    for command in ["zoo glidr", "run glidr -g 0"] {
        let error = shell.run(command).failure(1).to_lowercase();
        assert!(error.contains("glider"), "{error}");
    }
    for path in ["glider.rle", "./glider", "no/such/file", "a$b.rle", "."] {
        let error = shell.run(&format!("run {path} -g 0")).failure(1);
        assert!(error.contains(&format!("cannot read {path}")), "{error}");
    }
}

#[test]
fn bad_usage_has_its_own_status() {
    let shell = Shell::new();
    for command in [
        "frobnicate",
        "run glider --torus 9x9",
        "run -g 1",
        "run glider -g 1 --torus 0x9",
        "run glider -g 1.5",
        "run glider -g -1",
        "run glider -g 2^99999999",
        "run glider -g 1 --engine quick",
        "run glider -g 1 --memory lots",
        "run glider -g 1 --torus 9x9 --threads 0",
        "run glider -g 1 --torus 9x9 --rule Life:P9,9",
        "run glider -g 1 --torus 9x9 --soup 3x3 --seed a",
        "run glider -g 1 --torus 9x9 --seed a",
        "run glider -g 1 --torus 9x9 --density 0.3",
        "run --soup 3x3 -g 1 --torus 9x9",
        "run glider -g 1 --torus 9x9 -o - --json",
        "run glider -g 1 --torus 9x9 --show --json",
    ] {
        shell.run(command).failure(2);
    }
    assert!(shell.run("--help").answer().contains("identify"));
}

#[test]
fn impossible_runs_fail_cleanly() {
    let shell = Shell::new();
    for command in [
        "run glider -g 1 --torus 2000000000x2000000000",
        "run --soup 9x9 --seed a --torus 5x5 -g 1",
        "run --soup 9x9 --seed a --torus 9x9 --density 2 -g 1",
        // Before the run, or this would not end.
        "run --soup 99x99 --seed a --rule B2/S:T99,99 -g 2^63 -o no/such/folder.rle",
        "run --soup 99x99 --seed a --rule B2/S:T99,99 -g 2^63 -o .",
        "run --soup 99x99 --seed a --rule B2/S:T99,99 -g 2^63 -o picture.png",
    ] {
        shell.run(command).failure(1);
    }
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let shell = Shell::new();
    shell.write("a.rle", "9o!");
    shell.run("run a.rle --torus 5x5 -g 1 -o a.rle").failure(1);
    assert_eq!(shell.read("a.rle"), "9o!");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let shell = Shell::new();
    shell.write("a.rle", "x = 1, y = 1\no\x1b[2J!");
    for (command, status) in [
        ("run a.rle -g 0", 1),
        ("run \x1b[2J.rle -g 0", 1),
        ("run glider -g 0 --rule \x1b[2J", 1),
        ("run glider -g 0 -o \x1b[2J/a.rle", 1),
        ("zoo \x1b[2J", 1),
        ("run glider -g \u{9b}2J", 2),
    ] {
        let error = shell.run(command).failure(status);
        let printable = |c: char| c == '\n' || !c.is_control();
        assert!(error.chars().all(printable), "{error:?}");
    }
}

#[test]
fn warnings_go_to_stderr() {
    let outcome = Shell::new().pipe("x = 3, y = 3\nbo$2bo$3o", "run - -g 0");
    assert_eq!(outcome.status, Some(0));
    assert!(outcome.stderr.starts_with("warning: "), "{outcome:?}");
    assert!(outcome.stdout.contains("population  5"), "{outcome:?}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let shell = Shell::new();
    for command in ["zoo", "--help", "run glider -g 0 -o -"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = shell.command(command).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Shell::new().command("zoo").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write"));
}
