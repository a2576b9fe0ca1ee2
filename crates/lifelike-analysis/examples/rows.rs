//! What becomes of a row of n cells?

use lifelike_analysis::{AnalysisError, Pattern, Rule, fate};

fn main() -> Result<(), AnalysisError> {
    for length in 1..=20 {
        let row: Pattern = (0..length).map(|x| (x, 0)).collect();
        println!("{length:>2} {}", fate(&(row, Rule::life()), 10_000)?);
    }
    Ok(())
}
