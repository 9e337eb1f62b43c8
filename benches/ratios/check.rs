//! `mobkilnc check` against Blockception's diagnoser, each as a whole process on the lowest pack.

use std::env;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use mobkiln_runtime::Registry;

use crate::peers::{node, output_of};
use crate::timing::Comparison;

/// The two take turns, and the fastest turn of each counts.
const TURNS: usize = 9;

pub fn measure(_: &'static Registry) -> Result<Comparison> {
    let packs = env::var_os("MOBKILN_PACKS").unwrap_or("packs/starter".into());
    let pack = env::split_paths(&packs).next().context("MOBKILN_PACKS is empty")?;
    let mut ours =
        Command::new(env::var_os("MOBKILNC").context("run this with `cargo xtask bench`")?);
    let mut theirs = node("check.js")?;
    let mut commands = [ours.arg("check").arg(&pack), theirs.arg(&pack)];
    let mut fastest_ns = [f64::MAX; 2];
    for _ in 0..TURNS {
        for (command, fastest_ns) in commands.iter_mut().zip(&mut fastest_ns) {
            let start = Instant::now();
            output_of(command)?;
            *fastest_ns = fastest_ns.min(start.elapsed().as_secs_f64() * 1e9);
        }
    }
    let [mobkiln_ns, peer_ns] = fastest_ns;
    Ok(Comparison { peer: "Blockception's diagnoser".into(), unit: "pack", mobkiln_ns, peer_ns })
}
