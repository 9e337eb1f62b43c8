//! Bakes each folder of `packs/` and `pass/`, and the starter pack, as a module of the same name.

mod every_kind;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use mobkiln_codegen::Builder;

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let every_kind = out.join("sources/every_kind");
    every_kind::write(&every_kind)?;
    let mut packs = vec![PathBuf::from("../packs/starter"), every_kind];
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
    Ok(fs::write(out.join("fixtures.rs"), modules)?)
}
