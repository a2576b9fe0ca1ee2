//! No work is lost: outputs that fail, streams, and the limits that a shell sets.

use std::fs;

use crate::shell::Shell;

/// A run that would never end.
const ENDLESS: &str = "gosper-glider-gun --rule Seeds:T99,99 -g 2^63";

fn files(shell: &Shell) -> Vec<String> {
    let entries = fs::read_dir(shell.path("")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn an_unwritable_output_is_found_before_the_work() {
    let shell = Shell::new();
    for command in [
        format!("run {ENDLESS} -o /proc/a.rle"),
        format!("run {ENDLESS} -o a.rle/"),
        format!("render {ENDLESS} -o /proc/a.png"),
        "parent pulsar -g 8 --time-limit inf -o /proc/a.rle".into(),
        "eras --torus 99x99 --soups 1e9 --svg /proc/a.svg".into(),
    ] {
        let error = shell.run(&command).failure(1);
        assert!(error.contains("cannot write"), "{command}: {error}");
    }
}

#[test]
fn a_result_that_its_format_cannot_hold_is_kept_as_macrocell() {
    let shell = Shell::new();
    shell.write("gun.mc", "older work");
    for (run, output, kept) in [
        ("gosper-glider-gun -g 1e30", "gun.rle.gz", "gun-2.mc"),
        ("gosper-glider-gun -g 1e30", "gun.cells", "gun-3.mc"),
        ("gosper-glider-gun -g 1e30", "-", "lifelike.mc"),
        ("glider --rule B0123478/S01234678 -g 1", "b0.csv", "b0.mc"),
    ] {
        let error = shell.run(&format!("run {run} -o {output}")).failure(1);
        assert!(error.ends_with(&format!(" as {kept} instead\n")), "{error}");
        let saved = shell.run(&format!("run {kept} -g 0")).stdout;
        assert_eq!(saved, shell.run(&format!("run {run}")).answer());
    }
    assert_eq!(shell.read("gun.mc"), "older work");
    assert_eq!(files(&shell).len(), 5);
}

#[test]
fn an_open_file_is_added_to() {
    let shell = Shell::new();
    let glider = shell.run("run glider -g 4 -o -").answer();
    let report = shell.run("run glider -g 4").answer();
    for (output, expected) in [
        ("/dev/stdout >> log", format!("old\n{glider}{report}")),
        ("/dev/stdout > log", format!("{glider}{report}")),
        ("/dev/stderr 2>> log", format!("old\n{glider}")),
        ("/dev/fd/3 3>> log", format!("old\n{glider}")),
        ("/proc/self/fd/7 7>> log", format!("old\n{glider}")),
    ] {
        shell.write("log", "old\n");
        shell
            .script(&format!("lifelike run glider -g 4 -o {output}"))
            .answer();
        assert_eq!(shell.read("log"), expected, "{output}");
    }
    shell.write("log", "old\n");
    shell
        .script("ln -s /dev/stdout a.svg; lifelike render glider -o a.svg >> log")
        .answer();
    assert!(shell.read("log").starts_with("old\n<"));
}

#[test]
fn a_failed_save_leaves_the_old_file_and_no_other() {
    let shell = Shell::new();
    shell.write("a.rle", "3o!");
    let script = "ulimit -f 1; lifelike run --soup 300x300 --seed a -g 1 -o a.rle";
    let error = shell.script(script).failure(1);
    assert!(error.contains("File too large"), "{error}");
    assert_eq!(files(&shell), ["a.rle"]);
    assert_eq!(shell.read("a.rle"), "3o!");
}

#[test]
fn the_default_memory_limit_respects_ulimit() {
    let shell = Shell::new();
    for ulimit in ["ulimit -v 400000", "ulimit -d 150000"] {
        let run = |arguments| {
            let script = format!("{ulimit}; lifelike run --threads 2 {arguments}");
            shell.script(&script).failure(1)
        };
        let error = run("glider --torus 36000x36000 -g 100");
        assert!(
            error.contains("need 309 MiB, more than the memory limit"),
            "{error}"
        );

        let error = run("--soup 2500x2500 --density 0.2 --seed a --rule Seeds -g 1e6 -o a.mc");
        let (_, generation) = error.split_once("; saved generation ").expect(&error);
        assert!(shell.read("a.mc").contains(&format!("#G {generation}")));
    }
}

#[test]
fn the_memory_option_is_checked_before_the_memory_is_taken() {
    let shell = Shell::new();
    for (command, cause) in [
        ("run 100000000o! -g 1", "--memory raises it"),
        ("run 70000000o! -g 1", "limit of 64 MiB at generation 0"),
        ("run 70000000o! -g 1 --engine hashlife", "limit of 64 MiB"),
        ("run 900000000o! -g 1", "--memory raises it"),
        ("run --soup 50000x50000 --seed a -g 1", "--memory raises it"),
        (
            "run --soup 50000x50000 --torus 50000x50000 --seed a -g 1",
            "needs 596 MiB",
        ),
        ("run glider --torus 50000x50000 -g 1", "need 596 MiB"),
        ("render glider --torus 50000x50000 -o a.png", "need 596 MiB"),
        ("identify glider --torus 50000x50000", "need 596 MiB"),
        ("fate glider --torus 50000x50000", "need 596 MiB"),
    ] {
        let script = format!("ulimit -d 250000; lifelike {command} --memory 64M");
        let error = shell.script(&script).failure(1);
        assert!(error.contains(cause), "{command}: {error}");
    }
}

#[test]
fn a_census_replaces_no_other_kind_of_file() {
    let shell = Shell::new();
    shell.json("census --soups 2 --seed a -o part.json");
    for contents in [
        "notes",
        "x = 3, y = 1, rule = LifeHistory\nACD!\n",
        "#C from a \"lifelike census\"\n3o!\n",
        r#"{"format": "another"}"#,
    ] {
        shell.write("old", contents);
        for options in [
            "--soups 1e12 --seed a",
            "--resume part.json",
            "--merge part.json",
        ] {
            let error = shell.run(&format!("census {options} -o old")).failure(1);
            assert!(error.contains("not a census"), "{options}: {error}");
            assert_eq!(shell.read("old"), contents);
        }
    }
    shell.write("old", "\n");
    shell.json("census --soups 2 --seed a -o old");
    assert_eq!(shell.read("old"), shell.read("part.json"));
}

#[test]
fn no_pattern_or_picture_replaces_a_census() {
    let shell = Shell::new();
    let census = shell.json("census --soups 2 --seed a -o saved");
    // As it was saved, and as another program would lay it out.
    for contents in [shell.read("saved"), format!("\n{census:#}")] {
        for (command, name) in [
            (format!("run {ENDLESS} -o"), "saved"),
            (format!("run {ENDLESS} -o"), "a.mc.gz"),
            (format!("render {ENDLESS} -o"), "a.png"),
            ("parent pulsar -g 8 --time-limit inf -o".into(), "a.rle"),
            ("eras --torus 99x99 --soups 1e9 --svg".into(), "a.svg"),
        ] {
            shell.write(name, &contents);
            let error = shell.run(&format!("{command} {name}")).failure(1);
            assert!(error.contains("it holds a census"), "{command}: {error}");
            assert_eq!(shell.read(name), contents);
        }
    }
    shell.write("saved", "#C from a \"lifelike census\"\n3o!\n");
    shell.json("run glider -g 4 -o saved");
}
