//! `cargo xtask bench`

use std::env;
use std::path::Path;

use crate::conformance::find_vanilla;
use crate::process::{cargo, run};

/// Times mobkiln against its peers and baselines, on `MOBKILN_PACKS` or else on Mojang's pack.
#[derive(clap::Args)]
pub struct Bench {
    /// The subjects to measure, such as `filters` or `loot`; all of them when left out.
    names: Vec<String>,
    /// Prints JSON instead of a table.
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(&self, root: &Path) -> anyhow::Result<()> {
        let mut cargo = cargo(root);
        cargo.args(["bench", "--package", "mobkiln", "--bench", "ratios", "--"]);
        cargo.args(self.json.then_some("--json")).args(&self.names);
        if env::var_os("MOBKILN_PACKS").is_none() {
            cargo.envs(find_vanilla(root).map(|vanilla| ("MOBKILN_PACKS", vanilla)));
        }
        run(&mut cargo)
    }
}
