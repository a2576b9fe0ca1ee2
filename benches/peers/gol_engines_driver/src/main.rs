//! Times the `gol_engines` crate. Only the stepping is timed unless said.
//!
//! gol_engines_driver simd FILE.bits LOG2_GENS
//! gol_engines_driver small|sync|stream|async FILE LOG2_GENS [MIB]
//! gol_engines_driver parse FILE.rle
//!
//! `async` is the threaded engine, on two threads.
use gol_engines::*;
use std::time::Instant;

fn run<E: GoLEngine>(pattern: &Pattern, topology: Topology, log2: u32, mib: u32) {
    let mut engine = E::new(mib);
    engine.load_pattern(pattern, topology).expect("load");
    let start = Instant::now();
    engine.update(log2).expect("update");
    let secs = start.elapsed().as_secs_f64();
    println!("secs={secs:.6} pop={}", engine.current_state().population());
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let (mode, file) = (args[1].as_str(), &args[2]);
    let start = Instant::now();
    let pattern = if file.ends_with(".bits") {
        Pattern::from_format(
            PatternFormat::PackedCells,
            &std::fs::read(file).expect("read"),
        )
    } else {
        Pattern::from_file(file)
    }
    .expect("parse");
    if mode == "parse" {
        let secs = start.elapsed().as_secs_f64();
        println!("secs={secs:.6} pop={}", pattern.population());
        return;
    }
    let log2 = args[3].parse().expect("LOG2_GENS");
    let mib = args.get(4).map_or(4000, |s| s.parse().expect("MIB"));
    match mode {
        "simd" => run::<SIMDEngine>(&pattern, Topology::Torus, log2, mib),
        "small" => run::<HashLifeEngineSmall>(&pattern, Topology::Unbounded, log2, mib),
        "sync" => run::<HashLifeEngineSync>(&pattern, Topology::Unbounded, log2, mib),
        "async" => {
            WORKER_THREADS.store(2, std::sync::atomic::Ordering::Relaxed);
            run::<HashLifeEngineAsync>(&pattern, Topology::Unbounded, log2, mib)
        }
        "stream" => run::<StreamLifeEngineSmall>(&pattern, Topology::Unbounded, log2, mib),
        _ => panic!("unknown mode {mode}"),
    }
}
