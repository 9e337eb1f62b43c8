//! Bakes each folder of `packs/` and `pass/`, and the starter pack, as a module of the same name.

mod every_kind;
mod random_logic;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use mobkiln_codegen::Builder;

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
    Ok(fs::write(out.join("fixtures.rs"), modules)?)
}

/// Writes an entity's file into a pack, unless it is there already: a newer file would make cargo
/// run this script again.
fn write_entity(pack: &Path, name: &str, entity: &serde_json::Value) -> std::io::Result<()> {
    let (path, text) = (pack.join(format!("entities/{name}.json")), format!("{entity:#}"));
    fs::create_dir_all(pack.join("entities"))?;
    if fs::read_to_string(&path).is_ok_and(|old| old == text) {
        Ok(())
    } else {
        fs::write(path, text)
    }
}
