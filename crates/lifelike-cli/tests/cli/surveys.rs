use serde_json::json;

use crate::shell::Shell;

#[test]
fn eras_are_the_same_on_any_number_of_threads() {
    let shell = Shell::new();
    let sweep = "eras --torus 16x16 --soups 60 --density 0.1:0.3:0.1,1";
    let answer = shell.json(&format!("{sweep} --threads 1"));
    assert_eq!(answer, shell.json(&format!("{sweep} --threads 5")));
    assert_eq!(answer["densities"][2]["density"], json!(0.3));
    assert_eq!(answer["densities"][3]["died"], json!(60));
}

#[test]
fn eras_come_as_text_and_csv() {
    let full = |options| {
        Shell::new()
            .run(&format!("eras --torus 8x8 --soups 3 --density 1 {options}"))
            .answer()
    };
    assert!(full("--csv").ends_with("longest\n1.0,3,3,0,0,0,1.0,1,1,1\n"));
    assert_eq!(
        full("--csv timeline"),
        "density,generation,live\n1,0,1\n1,1,0\n"
    );
    assert_eq!(
        full("--csv periods --rule B0/S"),
        "density,period,soups\n1,2,3\n"
    );
    assert!(full("--bins 1").contains("0-1        3 ####"));
}

#[test]
fn collisions_are_grouped_by_what_they_leave() {
    let shell = Shell::new();
    let text = shell.run("collide glider glider").answer();
    assert!(
        text.starts_with("collisions in B3/S23: 71\n\nnothing (28)\n"),
        "{text}"
    );
    let answer = shell.json("collide glider block");
    assert_eq!(answer["collisions"].as_array().unwrap().len(), 6);
    assert_eq!(answer["collisions"][0]["objects"], json!({}));
}

#[test]
fn senseless_questions_are_refused() {
    for (arguments, status, words) in [
        ("eras --rule HighLife", 2, "--torus"),
        ("eras --torus 8x8 --density 0:1:0", 2, "sweep"),
        ("eras --torus 8x8 --density 2", 2, "from 0 to 1"),
        ("collide block blinker", 1, "spaceship"),
        ("collide glider acorn", 1, "second pattern"),
        ("collide glider glider --rule B3/S23:T9,9", 1, "plane"),
        ("collide glider glider --rule B03/S23", 1, "B0"),
    ] {
        let error = Shell::new().run(arguments).failure(status);
        assert!(error.contains(words), "{arguments}: {error}");
    }
}
