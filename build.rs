//! Bakes the packs into the binary.

use mobkiln_codegen::{BuildError, Builder};

fn main() -> Result<(), BuildError> {
    Builder::from_env().compile()
}
