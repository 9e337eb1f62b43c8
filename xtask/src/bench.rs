//! `cargo xtask bench`

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::ensure;

use crate::conformance::find_vanilla;
use crate::process::{build, cargo, run};

/// The one subject that is not timed, and has a program of its own.
const MEMORY: &str = "memory";

/// Times mobkiln against its peers and baselines, on `MOBKILN_PACKS` or else Mojang's pack.
#[derive(clap::Args)]
pub struct Bench {
    /// The subjects to measure, such as `filters` or `memory`; all the timed ones when left out.
    names: Vec<String>,
    /// Prints JSON instead of a table.
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(&self, root: &Path) -> anyhow::Result<()> {
        let (memory, timed): (Vec<_>, Vec<_>) = self.names.iter().partition(|name| *name == MEMORY);
        ensure!(
            !self.json || memory.is_empty() || timed.is_empty(),
            "`{MEMORY}` prints JSON of its own, so ask for it alone"
        );
        if memory.is_empty() || !timed.is_empty() {
            let mut bench = self.program(root, "ratios");
            if timed.is_empty() || timed.iter().any(|name| *name == "check") {
                let compiler = build("release", &mut cargo(root), "mobkiln-codegen", "mobkilnc")?;
                bench.env("MOBKILNC", compiler);
            }
            run(bench.args(timed))?;
        }
        if !memory.is_empty() {
            run(&mut self.program(root, MEMORY))?;
        }
        Ok(())
    }

    fn program(&self, root: &Path, name: &str) -> Command {
        let mut bench = cargo(root);
        bench.args(["bench", "--package", "mobkiln", "--bench", name, "--"]);
        bench.args(self.json.then_some("--json"));
        if let Some(vanilla) = find_vanilla(root).filter(|_| env::var_os("MOBKILN_PACKS").is_none())
        {
            bench.env("MOBKILN_PACKS", vanilla);
        }
        bench
    }
}
