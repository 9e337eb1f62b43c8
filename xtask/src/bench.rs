//! `cargo xtask bench`: times mobkiln against its peers and baselines.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

/// Where Mojang's pack is looked for when `MOBKILN_PACKS` is not set, from the workspace root.
const VANILLA: &str = "../shared/vanilla/behavior_pack";

/// Time mobkiln against its peers and baselines
#[derive(clap::Args)]
pub struct Bench {
    /// The subjects to measure, such as `filters` or `loot`; all of them when left out.
    names: Vec<String>,
    /// Print JSON instead of a table.
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(&self, root: &Path) -> anyhow::Result<()> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root).args(["bench", "--package", "mobkiln", "--bench", "ratios", "--"]);
        cargo.args(self.json.then_some("--json")).args(&self.names);
        if env::var_os("MOBKILN_PACKS").is_none() && root.join(VANILLA).is_dir() {
            cargo.env("MOBKILN_PACKS", root.join(VANILLA));
        }
        ensure!(cargo.status().context("cannot run cargo")?.success(), "the benchmarks failed");
        Ok(())
    }
}
