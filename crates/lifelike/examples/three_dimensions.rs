//! Two of Carter Bays' rules for three dimensions: a glider under 5766, and a soup under 4555.

use lifelike::variants::Grid3;
use lifelike::zoo;

fn main() -> lifelike::Result<()> {
    let glider = zoo::find("glider")?.pattern();
    let mut grid = Grid3::torus(16, 16, 16, "5766".parse()?)?;
    grid.place(&glider, (4, 4, 7))?;
    grid.place(&glider, (4, 4, 8))?;
    println!(
        "A glider two cells thick, under {}: {}",
        grid.rule(),
        grid.period_and_shift(100)?
    );

    let mut soup = Grid3::torus(64, 64, 64, "4555".parse()?)?;
    soup.fill_random(0.2, "soup")?;
    println!("A soup under {}:", soup.rule());
    for _ in 0..8 {
        println!(
            "generation {:3}: {} cells",
            soup.generation(),
            soup.population()
        );
        soup.advance(20);
    }
    Ok(())
}
