//! `mobkiln sim`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use mobkiln_runtime::{Config, DVec3, Entity, EntityId, Simulation};

use super::{Context, Failure, progress};
use crate::scenario::{Scenario, Session, census};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A scenario that sets the world up.
    scenario: Option<PathBuf>,
    /// How many ticks to run and measure after it, 20 to the second.
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000_000))]
    ticks: u32,
    /// How many threads tick the mobs; one per core if left out. The result is the same.
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Default, serde::Serialize)]
struct Figures {
    ticks: u32,
    seconds: f64,
    worst_tick_seconds: f64,
    mob_ticks: u64,
    blocks_moved: f64,
    entities: BTreeMap<&'static str, usize>,
    state_hash: String,
}

/// A session in which `scenario` has run.
pub(super) fn set_up(
    scenario: Option<&Path>,
    threads: Option<u16>,
    cx: &Context<'_>,
) -> Result<Session, Failure> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let config = Config {
        seed: cx.seed,
        threads: threads.map_or_else(cores, usize::from),
        ..Config::default()
    };
    let mut session = Session::new(cx.registry, config);
    if let Some(file) = scenario {
        session.progress = progress::ticks();
        let result =
            Scenario::read(file, cx.registry).and_then(|scenario| scenario.run(&mut session));
        session.progress.finish_and_clear();
        result?;
    }
    Ok(session)
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let mut session = set_up(args.scenario.as_deref(), args.threads, cx)?;
    session.progress = progress::bar(args.ticks.into(), "ticks");
    let figures = measure(&mut session, args.ticks);
    session.progress.finish_and_clear();

    let report = &mut cx.report;
    if report.is_json {
        return Ok(report.json(&figures)?);
    }
    let Figures { ticks, seconds, worst_tick_seconds, mob_ticks, blocks_moved, .. } = figures;
    report.line(format_args!(
        "{ticks} ticks in {seconds:.3} s; the worst took {:.3} ms",
        worst_tick_seconds * 1e3
    ))?;
    if mob_ticks > 0 {
        let each_ns = seconds * 1e9 / mob_ticks as f64;
        report.line(format_args!(
            "{mob_ticks} mob-ticks at {each_ns:.0} ns each; mobs moved {blocks_moved:.1} blocks"
        ))?;
    }
    report.line(format_args!("state hash {}", figures.state_hash))?;
    if !figures.entities.is_empty() {
        report.line("")?;
        report.table(
            ["Entity", "Count"],
            figures.entities.iter().map(|(&name, count)| [name.into(), count.to_string()]),
        )?;
    }
    Ok(())
}

fn measure(session: &mut Session, ticks: u32) -> Figures {
    let mut figures = Figures { ticks, ..Figures::default() };
    let (mut before, mut micro_blocks) = (Vec::new(), 0);
    for _ in 0..ticks {
        before.clear();
        before.extend(mobs(&session.sim).map(|mob| (mob.id, mob.position())));
        let start = Instant::now();
        session.tick();
        let seconds = start.elapsed().as_secs_f64();
        figures.seconds += seconds;
        figures.worst_tick_seconds = figures.worst_tick_seconds.max(seconds);
        figures.mob_ticks += before.len() as u64;
        micro_blocks += moved_micro_blocks(&session.sim, &before);
    }
    figures.blocks_moved = micro_blocks as f64 / 1e6;
    figures.entities = census(&session.sim);
    figures.state_hash = format!("{:016x}", session.state_hash());
    figures
}

fn mobs(sim: &Simulation) -> impl Iterator<Item = &Entity> {
    sim.entities.iter().filter(|entity| entity.loadout.goals().len() > 0)
}

/// In whole millionths, so that the sum does not depend on the order of the entities.
fn moved_micro_blocks(sim: &Simulation, before: &[(EntityId, DVec3)]) -> u128 {
    // Mobs mostly keep their order, which saves looking each one up.
    let mut in_order = mobs(sim);
    let moved = before.iter().filter_map(|&(id, position)| {
        let mob = in_order.next().filter(|mob| mob.id == id).or_else(|| sim.entities.get(id))?;
        Some(u128::from((mob.position().distance(position) * 1e6) as i64 as u64))
    });
    moved.sum()
}
