//! Bakes the examples' pack: once as it is, and once with the `handle` example's own kinds.

use mobkiln_codegen::{BuildError, Builder};

fn main() -> Result<(), BuildError> {
    let farm = Builder::new().pack("pack");
    farm.clone().compile()?;
    farm.pack("handle/pack")
        .handles("handle/kinds.rs", "crate::kinds")
        .module("with_handles")
        .compile()
}
