//! Aims a stream of gliders at an eater, and finds where the eater must stand to eat them all.

use lifelike::{Paste, Pattern, Rect, Result, Rule, Symmetry, Template, advance, phases, zoo};

const GLIDERS: i64 = 8;
/// The generations between one glider and the next.
const SPACING: i64 = 30;

/// The stream, and every eater near its head that is all that is left in the end.
fn build() -> Result<(Pattern, Vec<Pattern>)> {
    let life = Rule::life();
    // A glider that follows another is that glider's own past.
    let glider = phases(&zoo::find("glider")?, 4)?;
    let mut stream = Pattern::new();
    for index in 0..GLIDERS {
        stream.paste(&glider.at(-index * SPACING)?, Paste::Or);
    }

    let (eater, mut eaters) = (zoo::find("eater 1")?.pattern(), Vec::new());
    for symmetry in Symmetry::ALL {
        for place in Rect::from_corners((10, 6), (10, 14)).points() {
            let eater = eater.transformed(symmetry) + place;
            if advance(&(&stream | &eater), &life, (GLIDERS * SPACING) as u64 + 60)? == eater {
                eaters.push(eater);
            }
        }
    }
    Ok((stream, eaters))
}

/// How many gliders are on their way after each of the first few meals.
fn count_down(scene: &Pattern) -> Result<Vec<usize>> {
    let glider = Template::from_phases(&phases(&zoo::find("glider")?, 4)?);
    let after = |meals| advance(scene, &Rule::life(), 45 + meals * SPACING as u64);
    (0..4)
        .map(|meals| Ok(after(meals)?.find(&glider).len()))
        .collect()
}

fn main() -> Result<()> {
    let (stream, eaters) = build()?;
    for eater in &eaters {
        let scene = &stream | eater;
        println!(
            "{}\n",
            scene.window(Rect::from_corners((-12, -12), (20, 20)))
        );
        println!("Gliders left after each meal: {:?}\n", count_down(&scene)?);
    }
    Ok(())
}

#[test]
fn the_eater_eats_the_gliders_one_by_one() -> Result<()> {
    let (stream, eaters) = build()?;
    assert_eq!(count_down(&(&stream | &eaters[0]))?, [7, 6, 5, 4]);
    Ok(())
}
