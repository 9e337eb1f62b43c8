//! Project chores: regen, vanilla, conformance, bench and dist.

fn main() {}
