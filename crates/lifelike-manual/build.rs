//! Lists the pages, so that a new one is tested without being named anywhere.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../docs");
    let mut modules = module("readme", "README.md");
    for entry in fs::read_dir("../../docs")? {
        let file = entry?.file_name();
        if let Some(page) = file.to_string_lossy().strip_suffix(".md") {
            modules += &module(&page.replace(['-', '.'], "_"), &format!("docs/{page}.md"));
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&out).join("pages.rs"), modules)
}

fn module(name: &str, page: &str) -> String {
    let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/../../{page}")"#);
    format!("#[doc = include_str!({path})]\nmod r#{name} {{}}\n")
}
