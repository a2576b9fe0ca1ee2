//! `lifelike census`: counting, saving, resuming, shards and replay.

use serde_json::Value;

use crate::shell::Shell;

const CENSUS: &str = "census --soups 12 --seed a";

#[test]
fn the_table_the_json_and_the_file_agree() {
    let shell = Shell::new();
    let text = shell
        .run(&format!("{CENSUS} -o a.json --threads 3"))
        .answer();
    let json = shell.run(&format!("{CENSUS} --json --threads 1")).answer();
    assert_eq!(shell.read("a.json"), json);
    assert_eq!(shell.run(&format!("{CENSUS} -o -")).answer(), json);

    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["soups"], 12);
    let blocks = text.lines().find(|line| line.ends_with(" xs4_33")).unwrap();
    let cells: Vec<_> = blocks.split_whitespace().collect();
    assert_eq!(cells[0], json["objects"]["xs4_33"].to_string());
    assert_eq!(cells[2].to_lowercase(), "block");
    assert_eq!(cells[3], json["samples"]["xs4_33"]);
}

#[test]
fn shards_merge_into_the_single_run() {
    let shell = Shell::new();
    for index in 1..=3 {
        shell.json(&format!("{CENSUS} --shard {index}/3 -o {index}.json"));
    }
    let whole = shell.json(CENSUS);
    assert_eq!(shell.json("census --merge 3.json 1.json 2.json"), whole);

    let partial = shell.run("census --merge 1.json 3.json -o most.json");
    assert!(
        partial
            .stderr
            .starts_with("warning: 4 of 12 soups are missing")
    );
    assert_eq!(shell.json("census --resume most.json"), whole);

    let message = shell.run("census --merge 1.json most.json").failure(1);
    assert!(
        message.contains("most.json") && message.contains("soups 0 to 3"),
        "{message}"
    );
    shell.json("census --soups 12 --seed b --shard 2/3 -o b.json");
    let message = shell
        .run("census --merge 1.json b.json -o all.json")
        .failure(1);
    assert!(
        message.contains("b.json") && message.contains("seed"),
        "{message}"
    );
    assert!(!shell.path("all.json").exists());
}

#[test]
fn a_finished_census_can_be_extended() {
    let shell = Shell::new();
    shell.json("census --soups 5 --seed a --size 9x9 -o a.json --resume");
    for (options, cause) in [
        ("--seed b", r#"its seed is "a", not "b""#),
        ("--size 16x16", "its size is 9x9, not 16x16"),
        ("--shard 1/2", "its shard is 1/1"),
        ("--soups 4", "total of 5"),
    ] {
        let message = shell
            .run(&format!("census --resume a.json {options}"))
            .failure(1);
        assert!(message.contains(cause), "{message}");
    }
    shell.json("census --resume a.json --soups 12");
    let direct = shell.run(&format!("{CENSUS} --size 9x9 --json")).answer();
    assert_eq!(shell.read("a.json"), direct);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_saves_the_soups_counted() {
    let shell = Shell::new();
    let endless = "census --soups 1e12 --seed a --size 6x6 -o a.json --threads 2";
    let interrupted = |arguments: &str| {
        let mut child = shell.command(arguments).spawn().unwrap();
        crate::interrupt::interrupt(&mut child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(output.stderr.starts_with(b"interrupted: saved"));
        serde_json::from_str::<Value>(&shell.read("a.json")).unwrap()
    };
    let mut saved = interrupted(endless);
    while saved["soups"] == 0 {
        saved = interrupted(endless);
    }
    assert!(shell.run(endless).failure(1).contains("unfinished census"));

    let resumed = interrupted("census --resume a.json");
    assert!(resumed["soups"].as_u64() >= saved["soups"].as_u64());
    let direct = shell.json(&format!(
        "census --soups {} --seed a --size 6x6",
        resumed["soups"]
    ));
    for key in ["ranges", "objects", "samples"] {
        assert_eq!(resumed[key], direct[key], "{key}");
    }
}

#[test]
fn a_different_census_is_never_replaced() {
    let shell = Shell::new();
    shell.json(&format!("{CENSUS} -o a.json"));
    shell.json("census --soups 12 --seed b -o b.json");
    shell.json(&format!("{CENSUS} --shard 1/3 -o 1.json"));
    let kept = shell.read("a.json");
    for (options, cause) in [
        ("--soups 1e12 --seed b", r#"its seed is "a", not "b""#),
        ("--soups 1e12 --seed a --rule HighLife", "its rule is"),
        ("--soups 5 --seed a", "shard 1/1 of 12 soups"),
        ("--soups 12 --seed a --shard 1/3", "shard 1/1 of 12 soups"),
        ("--resume b.json", "its seed is"),
        ("--merge b.json", "its seed is"),
    ] {
        let message = shell.run(&format!("census {options} -o a.json")).failure(1);
        assert!(message.contains(cause), "{options}: {message}");
    }
    let partial = shell.run("census --merge 1.json -o a.json");
    assert!(partial.stderr.contains("not replaced") && partial.status == Some(1));
    // The same command may be run again.
    shell.json(&format!("{CENSUS} -o a.json"));
    assert_eq!(shell.read("a.json"), kept);
}

#[test]
#[cfg(target_os = "linux")]
fn a_running_census_keeps_its_file_and_its_work() {
    let shell = Shell::new();
    let endless = "census --soups 1e12 --seed a --size 6x6 -o a.json --threads 1";
    let mut child = shell.command(endless).spawn().unwrap();
    while !shell.path("a.json").metadata().is_ok_and(|it| it.len() > 0) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let second = shell.run("census --soups 2 --seed b -o a.json");
    // Another program puts a census there.
    let other = shell.run("census --soups 2 --seed b --json").stdout;
    shell.write("a.json", &other);
    crate::interrupt::interrupt(&mut child);
    let beside = format!("a.json.{}", child.id());
    let output = child.wait_with_output().unwrap();
    assert!(second.failure(1).contains("another census"));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&beside));
    assert_eq!(shell.read("a.json"), other);
    assert!(shell.read(&beside).contains(r#""seed":"a""#));
}

#[test]
fn an_empty_file_is_a_missing_shard() {
    let shell = Shell::new();
    shell.write("1.json", "");
    shell.json(&format!("{CENSUS} --shard 2/2 -o 2.json"));
    let partial = shell.run("census --merge 1.json 2.json");
    assert_eq!(partial.status, Some(0));
    assert!(partial.stderr.contains("6 of 12 soups are missing"));
    assert!(
        shell
            .run("census --merge 1.json")
            .failure(1)
            .contains("empty")
    );

    shell.json(&format!("{CENSUS} --shard 1/2 -o 1.json --resume"));
    assert_eq!(
        shell.json("census --merge 1.json 2.json"),
        shell.json(CENSUS)
    );
}

#[test]
fn a_sample_replays() {
    let shell = Shell::new();
    let soup = shell.run("census --replay n_GcpqZ62YqD3310086454").answer();
    assert_eq!(
        shell.pipe(&soup, "run - -g 0 --json").json()["population"],
        "138"
    );
    let ash = shell.pipe(&soup, "run - -g 1000 --format apgcode").answer();
    assert_eq!(ash, "xp46_033y133zzzckgsxsgkczydciczy4ccy0222\n");

    let full = shell.run("census --replay a --size 5x2 --density 1 --rule HighLife");
    assert!(full.answer().ends_with("B36/S23\n5o$5o!\n"));
}

#[test]
fn refuses_bad_input_before_counting() {
    let shell = Shell::new();
    shell.write("bad.json", "{\n\"format\": 1}");
    for (options, status, cause) in [
        ("--soups 5", 2, "--seed"),
        ("--resume", 2, "FILE"),
        ("--resume -o new.json", 2, "--soups"),
        ("--merge bad.json --seed a", 2, "--seed"),
        ("--merge bad.json", 1, "line 2"),
        ("--resume absent.json", 1, "absent.json"),
        ("--soups 1e30 --seed a", 1, "2^53"),
        ("--soups 1e12 --seed a --shard 3/2", 2, "not a shard"),
        ("--soups 1e12 --seed a --rule B03/S23", 1, "B0"),
        ("--soups 1e12 --seed a --rule B3/S23:T9,9", 1, "plane"),
        ("--soups 1e12 --seed a --density 2", 1, "density"),
        ("--soups 1e12 --seed a --size 99999x1", 1, "16384"),
        ("--soups 1e12 --seed a -o no/folder.json", 1, "cannot write"),
        ("--soups 1e12 --seed a -o .", 1, "cannot write"),
        ("--merge bad.json -o no/folder.json", 1, "cannot write"),
    ] {
        let message = shell.run(&format!("census {options}")).failure(status);
        assert!(message.contains(cause), "{options}: {message}");
    }
}

#[test]
fn a_seed_cannot_control_the_terminal() {
    let text = Shell::new().run("census --soups 2 --seed \x1b[2J").answer();
    assert!(text.contains("[2J0") && !text.contains('\x1b'), "{text}");
}
