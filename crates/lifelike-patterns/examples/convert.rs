//! Writes a pattern from the zoo in three formats, and reads each back.

use lifelike_patterns::file::{self, Format};
use lifelike_patterns::zoo;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let original = zoo::find("acorn")?.snapshot();
    for format in [Format::Rle, Format::Macrocell, Format::Plaintext] {
        let text = file::to_string(&original, format)?;
        println!("{text}");
        let copy = file::parse(&text)?;
        assert!(copy.pattern()?.same_shape(&*original.pattern()?));
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
