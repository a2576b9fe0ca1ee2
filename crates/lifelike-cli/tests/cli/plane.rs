//! `run` on the unbounded plane.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn the_plane_is_the_default_with_every_engine() {
    for options in [
        "",
        " --engine auto",
        " --engine tiles --threads 2",
        " --engine HashLife --memory 50M",
    ] {
        assert_eq!(
            Shell::new().json(&format!("run r-pentomino -g 1103{options}")),
            json!({"rule": "B3/S23", "generation": "1103", "population": "116", "width": 501, "height": 525})
        );
    }
}

#[test]
fn any_count_of_generations_runs() {
    let shell = Shell::new();
    for world in ["", " --torus 9x9"] {
        let answer = shell.json(&format!("run glider -g 1e30{world}"));
        assert_eq!(answer["generation"], format!("1{}", "0".repeat(30)));
        assert_eq!(answer["population"], "5");
    }
}

#[test]
fn a_huge_size_keeps_every_digit() {
    // A block, and a glider that leaves it at a cell every four generations.
    let answer = Shell::new()
        .run("run 2o$2o4$6bo$7bo$5b3o! -g 2^100 --json")
        .answer();
    let side = (1_u128 << 98) + 8;
    assert!(answer.contains(&format!("\"height\":{side},")), "{answer}");
    assert!(answer.contains(&format!("\"width\":{side}}}")), "{answer}");
}

#[test]
fn a_run_resumes_from_every_format() {
    let shell = Shell::new();
    shell.write("a.rle", "#N Tiny\n#C It grows.\nx = 3, y = 3\nb2o$2o$bo!");
    for rule in ["Life", "B017/S01", "Life:T40,30"] {
        let direct = shell
            .run(&format!("run a.rle --rule {rule} -g 150 -o -"))
            .answer();
        for (name, sign) in [
            ("b.rle", &b"#"[..]),
            ("b.mc", b"[M2]"),
            ("b.rle.gz", b"\x1f\x8b"),
            ("b.mc.gz", b"\x1f\x8b"),
        ] {
            shell.json(&format!("run a.rle --rule {rule} -g 61 -o {name}"));
            assert!(shell.read_bytes(name).starts_with(sign), "{name}");
            let resumed = shell.run(&format!("run {name} -g 89 -o -")).stdout;
            assert_eq!(resumed, direct, "{rule}, {name}");
        }
    }
}

#[test]
fn a_giant_pattern_passes_through_macrocell() {
    let shell = Shell::new();
    let direct = shell.json("run gosper-glider-gun -g 3e30");
    assert_eq!(direct["population"], (5 * 10_u128.pow(29) + 36).to_string());
    shell.json("run gosper-glider-gun -g 1e30 -o gun.mc");
    assert_eq!(shell.json("run gun.mc -g 2e30"), direct);

    let error = shell.run("run gun.mc -g 0 -o gun.rle").failure(1);
    assert!(error.to_lowercase().contains("macrocell"), "{error}");
}

#[test]
fn a_soup_runs_as_on_a_grid_too_large_to_matter() {
    let shell = Shell::new();
    let soup = "run --soup 40x30 --seed a -g 50";
    let (plane, torus) = (
        shell.json(soup),
        shell.json(&format!("{soup} --torus 200x200")),
    );
    for key in ["population", "width", "height"] {
        assert_eq!(plane[key], torus[key]);
    }
}

#[test]
fn a_live_background_is_reported() {
    let shell = Shell::new();
    assert_eq!(shell.json("run o! --rule B0/S -g 1")["background"], "alive");
    assert_eq!(
        shell.json("run o! --rule B0/S -g 2").get("background"),
        None
    );
}

#[test]
fn running_out_of_memory_saves_the_generation_reached() {
    let shell = Shell::new();
    for engine in ["auto", "tiles", "hashlife"] {
        let command = format!(
            "run --soup 20x20 --seed a --rule Seeds -g 1e9 --memory 300K --engine {engine} -o a.rle"
        );
        let error = shell.run(&command).failure(1);
        let (cause, generation) = error.trim_end().rsplit_once(" generation ").unwrap();
        assert!(cause.contains("memory limit of 300 KiB"), "{error}");
        assert!(generation.parse::<u64>().unwrap() > 0, "{error}");
        let direct = format!("run --soup 20x20 --seed a --rule Seeds -g {generation} -o -");
        assert!(
            shell.read("a.rle") == shell.run(&direct).answer(),
            "{engine}"
        );
    }
}

#[test]
fn a_lone_exclamation_mark_is_empty() {
    assert_eq!(Shell::new().json("run ! -g 5")["population"], "0");
}

#[test]
fn shows_the_bounding_box() {
    let shell = Shell::new();
    let shown = shell.run("run 3o! -g 1 --show").answer();
    assert!(shown.starts_with("O\nO\nO\n\nrule"), "{shown}");
    let giant = shell.run("run gosper-glider-gun -g 1e9 --show");
    assert!(giant.stderr.contains("too large to draw"), "{giant:?}");
    assert!(giant.stdout.starts_with("rule"), "{giant:?}");
}
