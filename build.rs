//! Bakes the packs into the binary.

use mobkiln_codegen::{BuildError, Builder};

fn main() -> Result<(), BuildError> {
    // Only the Molang benchmark includes this module.
    Builder::new().pack("benches/molang_pack").module("molang_pack").quiet().compile()?;
    Builder::from_env().compile()
}
