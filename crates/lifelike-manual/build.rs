//! Lists the pages, so that a new one is tested without being named anywhere.
//!
//! If `LIFELIKE_RELEASE` names a folder that `.ci/unpack-release.sh` has filled, the release's pages
//! and examples are tested too.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| env::var_os(name).map(PathBuf::from);
    let root = variable("CARGO_MANIFEST_DIR").expect("Cargo sets it");
    println!("cargo::rerun-if-changed=../../docs");
    println!("cargo::rerun-if-env-changed=LIFELIKE_RELEASE");

    let mut code = pages(&root.join("../.."))?;
    if let Some(release) = variable("LIFELIKE_RELEASE") {
        let (pages, api) = (pages(&release)?, page(&release.join("api.md")));
        let examples = examples(&release.join("crates/lifelike/examples"))?;
        code += &format!("mod release {{\n{pages}{api}{examples}}}\n");
    }
    let out = variable("OUT_DIR").expect("Cargo sets it");
    fs::write(out.join("pages.rs"), code)
}

fn pages(root: &Path) -> io::Result<String> {
    let mut modules = page(&root.join("README.md"));
    for entry in fs::read_dir(root.join("docs"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "md") {
            modules += &page(&path);
        }
    }
    Ok(modules)
}

fn page(path: &Path) -> String {
    let name = module_name(path);
    format!("#[cfg(doctest)]\n#[doc = include_str!({path:?})]\nmod {name} {{}}\n")
}

/// Each example as a module, so that it is compiled and its tests run.
fn examples(folder: &Path) -> io::Result<String> {
    let mut modules = String::new();
    for entry in fs::read_dir(folder)? {
        let mut path = entry?.path();
        let name = module_name(&path);
        if path.is_dir() {
            path.push("main.rs");
        }
        modules += &format!("#[cfg(test)]\n#[allow(warnings)]\n#[path = {path:?}]\nmod {name};\n");
    }
    Ok(modules)
}

fn module_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!("r#{}", stem.to_lowercase().replace(['-', '.'], "_"))
}
