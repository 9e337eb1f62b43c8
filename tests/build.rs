//! Bakes the packs into the binary.

fn main() {}
