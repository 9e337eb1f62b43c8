//! Turns the tables in `data/` into statics.

#[expect(dead_code, reason = "the library uses the rest")]
#[path = "../src/block/traits.rs"]
mod block_traits;
mod blocks;
mod items;
mod table;

use std::path::PathBuf;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=data");
    write("blocks.rs", &blocks::generate());
    write("items.rs", &items::generate());
}

fn write(file: &str, code: &str) {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out_dir.join(file), code).expect("OUT_DIR is writable");
}
