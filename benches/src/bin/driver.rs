//! Times one workload and prints `secs=... pop=...`, as the peers' drivers do.

use std::error::Error;
use std::time::Instant;

use lifelike::census::{Census, Soups};
use lifelike::{Count, Engine, Universe, file};
use lifelike_benches::{pool, soup};

const USAGE: &str = "usage: lifelike_driver torus SIDE GENERATIONS RULE THREADS
       lifelike_driver census SOUPS
       lifelike_driver plane FILE GENERATIONS auto|tiles|hashlife THREADS
       lifelike_driver identify FILE
       lifelike_driver parse FILE";

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["torus", side, generations, rule, threads] => {
            torus(side.parse()?, generations.parse()?, rule, threads.parse()?)
        }
        ["census", soups] => census(soups.parse()?),
        ["plane", path, generations, engine, threads] => {
            plane(path, &generations.parse()?, engine, threads.parse()?)
        }
        ["identify", path] => identify(path),
        ["parse", path] => parse(path),
        _ => Err(USAGE.into()),
    }
}

fn timed<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> (f64, T) {
    pool(threads).install(|| {
        let start = Instant::now();
        let result = work();
        (start.elapsed().as_secs_f64(), result)
    })
}

/// One cold call, on the main thread.
fn identify(path: &str) -> Outcome {
    let universe = Universe::from_snapshot(&file::read(path)?)?;
    let start = Instant::now();
    let cycle = lifelike::period_and_shift(&universe, 1 << 20);
    let (seconds, cycle) = (start.elapsed().as_secs_f64(), cycle?);
    let (population, period, (dx, dy)) = (universe.population(), cycle.period(), cycle.shift());
    println!("secs={seconds:.7} pop={population} period={period} dx={dx} dy={dy}");
    Ok(())
}

fn parse(path: &str) -> Outcome {
    let (seconds, snapshot) = timed(1, || file::read(path));
    println!("secs={seconds:.6} pop={}", snapshot?.population());
    Ok(())
}

fn torus(side: u32, generations: u64, rule: &str, threads: usize) -> Outcome {
    let mut grid = soup(side, rule);
    let (seconds, ()) = timed(threads, || grid.advance(generations));
    println!("secs={seconds:.6} pop={}", grid.population());
    Ok(())
}

fn census(soups: u64) -> Outcome {
    let mut census = Census::new(Soups::new("bench"), soups)?;
    let (seconds, ()) = timed(1, || census.run());
    println!("secs={seconds:.6} objects={}", census.object_count());
    Ok(())
}

fn plane(path: &str, generations: &Count, engine: &str, threads: usize) -> Outcome {
    let mut engines = [Engine::Auto, Engine::Tiles, Engine::HashLife].into_iter();
    let engine = engines.find(|known| known.to_string() == engine);
    let mut universe = Universe::from_snapshot(&file::read(path)?)?;
    universe.set_engine(engine.ok_or(USAGE)?);
    let (seconds, outcome) = timed(threads, || universe.advance_by(generations));
    outcome?;
    println!("secs={seconds:.6} pop={}", universe.population());
    Ok(())
}
