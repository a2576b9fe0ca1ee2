use serde_json::json;

use crate::shell::Shell;

const GLIDER: &str = "bo$2bo$3o!";

#[test]
fn reports_in_text_and_json() {
    let shell = Shell::new();
    assert_eq!(
        shell.run("run glider --torus 24x24 -g 100").answer(),
        "rule        B3/S23:T24,24\ngeneration  100\npopulation  5\nwidth       3\nheight      3\n"
    );
    assert_eq!(
        shell.json("run 3o! --torus 9x8 -g 1025 --threads 1"),
        json!({"rule": "B3/S23:T9,8", "generation": "1025", "population": "3", "width": 1, "height": 3})
    );
    assert_eq!(
        shell.json("run o! --torus 9x8 -g 2^18"),
        json!({"rule": "B3/S23:T9,8", "generation": "262144", "population": "0", "width": 0, "height": 0})
    );
}

#[test]
fn a_pattern_is_a_name_a_file_stdin_or_rle() {
    let shell = Shell::new();
    shell.write("ship.rle", GLIDER);
    let expected = shell.json("run glider --torus 9x9 -g 5");
    for source in ["GLIDER", "ship.rle", "-", GLIDER, "bo$2bo$3o"] {
        let stdin = if source == "-" { GLIDER } else { "" };
        let outcome = shell.pipe(stdin, &format!("run {source} --torus 9x9 -g 5 --json"));
        let answer: serde_json::Value = serde_json::from_str(&outcome.stdout).unwrap();
        assert_eq!(answer, expected, "{source}");
    }
}

#[test]
fn a_file_comes_before_the_zoo() {
    let shell = Shell::new();
    shell.write("glider", "2o$2o!");
    assert_eq!(shell.json("run glider -g 0")["population"], "4");
}

#[test]
fn options_override_only_what_they_mention() {
    let shell = Shell::new();
    shell.write("a.rle", "x = 3, y = 1, rule = B36/S23:P8,9\n3o!");
    for (options, rule) in [
        ("-g 1", "B36/S23:P8,9"),
        ("-g 1 --rule Seeds", "B2/S:P8,9"),
        ("-g 1 --torus 5x6", "B36/S23:T5,6"),
        ("-g 1 --rule 23/3:T7,7", "B3/S23:T7,7"),
        ("-g 1 --rule life:T7,7 --torus 7x7", "B3/S23:T7,7"),
        ("-g 0 --rule life:", "B3/S23"),
    ] {
        assert_eq!(shell.json(&format!("run a.rle {options}"))["rule"], rule);
    }
}

#[test]
fn a_pattern_as_large_as_the_grid_fits() {
    let shell = Shell::new();
    let corners = "o8bo9$o8bo!";
    for (grid, population) in [("--torus 10x10", "4"), ("--rule Life:P10,10", "0")] {
        let answer = shell.json(&format!("run {corners} {grid} -g 1"));
        assert_eq!(answer["population"], population);
    }
    for grid in ["--torus 9x10", "--rule Life:P10,9"] {
        shell.run(&format!("run {corners} {grid} -g 1")).failure(1);
    }
}

#[test]
fn two_short_runs_equal_one_long_one() {
    let shell = Shell::new();
    let labels = "#N Tiny\n#O Anonymous\n#C It grows.\n";
    shell.write("a.rle", format!("{labels}x = 3, y = 3\nb2o$2o$bo!"));
    let start = "run a.rle --rule Life:P21,20";
    shell.run(&format!("{start} -g 30 -o b.rle")).answer();
    let answer = shell.json("run b.rle -g 40 -o b.rle");
    assert_eq!(answer["generation"], "70");

    let direct = shell.run(&format!("{start} -g 70 -o -")).answer();
    assert_eq!(shell.read("b.rle"), direct);
    assert!(direct.contains(labels), "{direct}");
}

#[test]
fn generations_count_on_past_64_bits() {
    let shell = Shell::new();
    shell.write(
        "old.rle",
        "#CXRLE Gen=18446744073709551616\nx = 3, y = 1\n3o!",
    );
    let answer = shell.json("run old.rle --torus 9x9 -g 1");
    assert_eq!(answer["generation"], "18446744073709551617");
}

#[test]
fn converting_needs_no_grid() {
    let shell = Shell::new();
    let outcome = shell.run("run ooo999999999997bo! -g 0 -o -");
    assert!(outcome.stderr.contains("more than 32 bits"), "{outcome:?}");
    let rle = outcome.stdout;
    assert!(rle.ends_with("rule = B3/S23\n3o999999999997bo!\n"), "{rle}");
}

#[test]
fn a_soup_depends_on_its_seed_alone() {
    let shell = Shell::new();
    let soup = |options: &str| {
        let rle = shell.run(&format!("run --soup 70x20 -g 0 -o - {options}"));
        rle.answer().split_once("rule").unwrap().1.to_owned()
    };
    let cells = |options: &str| soup(options).split_once('\n').unwrap().1.to_owned();
    assert_eq!(cells("--seed a"), cells("--seed a --torus 70x20"));
    assert_eq!(cells("--seed a"), cells("--seed a --torus 99x99"));
    assert_ne!(cells("--seed a"), cells("--seed b"));

    assert_eq!(
        shell.json("run --soup 5x4 --seed a --density 1 --torus 30x30 -g 0"),
        json!({"rule": "B3/S23:T30,30", "generation": "0", "population": "20", "width": 5, "height": 4})
    );
}

#[test]
fn shows_the_grid() {
    let shown = Shell::new().run("run 3o! --torus 5x5 -g 1 --show").answer();
    let mut grid = lifelike::Grid::torus(5, 5, lifelike::Rule::life()).unwrap();
    for y in 1..=3 {
        grid.set((2, y), true).unwrap();
    }
    assert!(shown.starts_with(&grid.to_string()), "{shown}");
}
