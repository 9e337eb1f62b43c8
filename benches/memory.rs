//! What crowds of `crowd.py` keep on the heap. Run it with `cargo xtask bench memory`.
//!
//! It is a program of its own, because counting allocations would slow down what `ratios` times.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;
use mobkiln::scenario::{Scenario, Session};
use mobkiln_runtime::world::Terrain;
use mobkiln_runtime::{Config, Registry};
use serde::Serialize;
use serde_json::{Map, json};

mobkiln_runtime::include_packs!(mod packs);

const MIXES: [&str; 2] = ["mixed", "zoo"];
const MOBS: &str = "30000";
const SEED: &str = "1";
const TICKS: u32 = 300;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench memory")]
struct Args {
    /// Print JSON instead of a table.
    #[arg(long)]
    json: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

/// The bytes that were asked of the allocator and are still held, spare capacity included.
#[derive(Serialize)]
struct Footprint {
    /// With the players, which are a fortieth of them.
    mobs: usize,
    /// All of the simulation but its terrain, so also arrows, indexes and buffers.
    bytes_per_mob: i64,
    /// The simulation's copy of the blocks and their light.
    block_copy_bytes: i64,
    /// What the sandbox holds besides that.
    sandbox_bytes: i64,
}

fn main() -> anyhow::Result<()> {
    let (args, mut figures) = (Args::parse(), Map::new());
    for mix in MIXES {
        let footprint = measure(&packs::REGISTRY, mix)?;
        let Footprint { mobs, bytes_per_mob, block_copy_bytes, sandbox_bytes } = footprint;
        if !args.json {
            let [copies, sandbox] = [block_copy_bytes, sandbox_bytes].map(|it| it as f64 / 1e6);
            println!(
                "memory   {bytes_per_mob} bytes for each of {mobs} `{mix}` mobs; apart from that, \
                 {copies:.1} MB of block copies and {sandbox:.1} MB more in the sandbox"
            );
        }
        figures.insert(mix.into(), json!(footprint));
    }
    if args.json {
        println!("{:#}", json!({ "memory": figures }));
    }
    Ok(())
}

/// Runs a crowd, and then drops it part by part to see what each frees.
fn measure(registry: &'static Registry, mix: &str) -> anyhow::Result<Footprint> {
    // Allocations are counted for each thread apart.
    let mut session = Session::new(registry, Config { threads: 1, ..Config::default() });
    crowd(registry, mix)?.run(&mut session)?;
    (0..TICKS).for_each(|_| session.tick());
    let Session { mut sim, world, .. } = session;
    let mobs = sim.entities.iter().filter(|it| it.loadout.is_living()).count();
    let terrain = std::mem::replace(sim.terrain_mut(), Terrain::new(registry.blocks));
    Ok(Footprint {
        mobs,
        sandbox_bytes: freed_with(world),
        block_copy_bytes: freed_with(terrain),
        bytes_per_mob: freed_with(sim) / mobs as i64,
    })
}

fn freed_with<T>(value: T) -> i64 {
    -allocation_counter::measure(|| drop(value)).bytes_current
}

fn crowd(registry: &'static Registry, mix: &str) -> anyhow::Result<Scenario> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/crowd.py");
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    let output =
        python.arg(&script).args([MOBS, SEED, mix]).output().context("cannot run Python")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(Scenario::parse(&script, String::from_utf8(output.stdout)?, registry)?)
}
