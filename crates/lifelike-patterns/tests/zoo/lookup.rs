use lifelike_patterns::zoo::{self, Category};

fn suggestion(typed: &str) -> Option<&'static str> {
    zoo::find(typed).unwrap_err().suggestion()
}

#[test]
fn every_name_and_alias_finds_its_own_entry() {
    for entry in zoo::all() {
        for name in entry.aliases().iter().chain([&entry.name()]) {
            assert_eq!(zoo::find(name), Ok(entry), "{name}");
        }
    }
}

#[test]
fn case_spaces_and_punctuation_are_ignored() {
    for (typed, name) in [
        ("GLIDER", "Glider"),
        ("  r_pentomino\n", "R-pentomino"),
        ("gosper-glider-gun", "Gosper glider gun"),
        ("Kok\u{2019}s Galaxy", "Kok's galaxy"),
        ("light-weight space ship", "Lightweight spaceship"),
        ("l.w.s.s.", "Lightweight spaceship"),
        ("die hard", "Diehard"),
        ("eater2", "Eater 2"),
    ] {
        assert_eq!(zoo::find(typed).unwrap().name(), name);
    }
}

#[test]
fn a_miss_suggests_the_nearest_name() {
    for (typed, name) in [
        ("glidr", "Glider"),
        ("gilder", "Glider"),
        ("gliders", "Glider"),
        ("glid\u{e9}r", "Glider"),
        ("taod", "Toad"),
        ("pentadecathalon", "Pentadecathlon"),
        ("pentadec", "Pentadecathlon"),
        ("gosper", "Gosper glider gun"),
        ("fishook", "Eater 1"),
        ("the copperhead spaceship", "Copperhead"),
    ] {
        assert_eq!(suggestion(typed), Some(name), "{typed}");
    }
}

#[test]
fn nothing_is_suggested_when_nothing_is_near() {
    for typed in ["", "?!", "x", "qqqqqqqq", "bo$2bo$3o!", "\u{65e5}\u{672c}"] {
        assert_eq!(suggestion(typed), None, "{typed}");
    }
}

#[test]
fn the_message_repeats_the_name_as_short_plain_text() {
    let message = |typed: &str| zoo::find(typed).unwrap_err().to_string();
    assert_eq!(
        message("\x1b[2J\n"),
        r#"no pattern named "\u{1b}[2J\n" in the zoo"#
    );
    assert_eq!(
        message(&"\u{e9}".repeat(1_000_000)),
        format!("no pattern named \"{}...\" in the zoo", "\u{e9}".repeat(64)),
    );
}

#[test]
fn the_categories_divide_the_zoo_in_order() {
    assert!(Category::all().flat_map(zoo::in_category).eq(zoo::all()));
    assert!(Category::all().all(|category| zoo::in_category(category).count() >= 5));
}

#[test]
fn categories_parse_from_their_names_and_plurals() {
    for category in Category::all() {
        assert_eq!(category.to_string().parse(), Ok(category));
        assert_eq!(format!("{category}s").to_uppercase().parse(), Ok(category));
    }
    assert_eq!(
        "fish".parse::<Category>().unwrap_err().to_string(),
        "no category named \"fish\"; expected one of: \
         still life, oscillator, spaceship, gun, puffer, methuselah, other",
    );
}
