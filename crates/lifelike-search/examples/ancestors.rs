//! Goes back from a glider, a generation at a time, for as long as there is a parent close by.

use std::time::Duration;

use lifelike_search::{ParentSearch, Rule, Snapshot};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let search = ParentSearch::new()
        .with_margin(2)
        .with_time_limit(Duration::from_secs(5));
    let mut target = Snapshot::new("bo$2bo$3o!".parse()?, Rule::life());
    for back in 1..=4 {
        let verdict = search.run(&target)?;
        let Some(parent) = verdict.parent() else {
            println!("generation -{back}: {verdict}");
            break;
        };
        target = parent.snapshot().clone();
        println!("generation -{back}:\n{}\n", target.pattern()?);
    }
    Ok(())
}
