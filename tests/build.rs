//! Bakes each folder of `packs/` and `pass/`, and the starter pack, as a module of the same name.

mod every_kind;
mod mutants;
mod random_logic;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use mobkiln_codegen::{Builder, Compiler};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let every_kind = out.join("sources/every_kind");
    every_kind::write(&every_kind)?;
    let random_logic = out.join("sources/random_logic");
    random_logic::write(&random_logic)?;
    let mut packs = vec![PathBuf::from("../packs/starter"), every_kind, random_logic];
    for folder in ["packs", "pass"].map(Path::new) {
        println!("cargo::rerun-if-changed={}", folder.display());
        packs.extend(folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
    }
    packs.retain(|pack| pack.is_dir());
    packs.sort();
    let mut modules = String::new();
    for pack in packs {
        let name = pack.file_name().unwrap_or_default().to_string_lossy();
        Builder::new().pack(&pack).module(name.clone()).quiet().compile()?;
        modules += &format!("mobkiln_runtime::include_packs!(pub mod {name});\n");
    }
    // Whatever passes a check must pass rustc.
    println!("cargo::rerun-if-env-changed=MOBKILN_MUTANT_SEED");
    let seed = env::var("MOBKILN_MUTANT_SEED").map_or(Ok(0), |seed| seed.parse())?;
    let mutants = out.join("sources/mutants");
    mutants::Originals::read()?.write_mutants(&mutants, seed)?;
    let compiler = Compiler::new().pack(mutants).keep_going(true);
    Builder::from(compiler).module("mutants").quiet().compile()?;
    modules += "mobkiln_runtime::include_packs!(pub mod mutants);\n";
    Ok(fs::write(out.join("fixtures.rs"), modules)?)
}

/// Writes an entity's file into a pack.
fn write_entity(pack: &Path, name: &str, entity: &serde_json::Value) -> std::io::Result<()> {
    mutants::write_if_changed(&pack.join(format!("entities/{name}.json")), entity)
}
