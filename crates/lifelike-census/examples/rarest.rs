//! Prints the rarest object in 2,000 soups, and the soup that made it.

use lifelike_census::{Census, CensusError, Soups};

fn main() -> Result<(), CensusError> {
    let mut census = Census::new(Soups::new("monday"), 2000)?;
    census.run();
    if let Some(rarest) = census.objects().pop() {
        println!("{}, from the seed {}:", rarest.apgcode(), rarest.sample());
        println!("{}", census.soups().soup(rarest.sample()));
    }
    Ok(())
}
