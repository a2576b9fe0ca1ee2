//! Builds four boats around a centre, and turns each into a ship without touching the tub.

use lifelike_cells::{Pattern, Symmetry, Template};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let boat: Pattern = "
        OO.
        O.O
        .O."
    .parse()?;
    let ship: Pattern = "2o$obo$b2o!".parse()?;

    let mut scene = "bo$obo$bo!".parse::<Pattern>()? + (-1, -1);
    let mut corner = &boat + (3, 3);
    for _ in 0..4 {
        scene |= &corner;
        corner = corner.transformed_about_origin(Symmetry::Rotate90)?;
    }
    println!("{scene}\n");

    let replaced = scene.replace(&Template::new(&boat).in_any_orientation(), &ship)?;
    println!("{scene}");
    assert_eq!((replaced, scene.population()), (4, 4 * 6 + 4));
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
