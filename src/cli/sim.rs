//! `mobkiln sim`

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Instant;

use mobkiln_runtime::save::write_atomically;
use mobkiln_runtime::{DVec3, Entity, EntityId, Simulation};

use super::setup::{Setup, play};
use super::trace::Trace;
use super::{Context, Failure, progress};
use crate::scenario::{Session, census};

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
    /// Starts from this save, with its seed, instead of an empty world.
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Saves the mobs, players, scores and blocks at the end, replacing the file.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Saves, drops and loads the simulation every N ticks, which must change nothing.
    #[arg(long, value_name = "N")]
    reload_every: Option<NonZeroU32>,
    #[command(flatten)]
    trace: Trace,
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    log: Vec<String>,
}

pub(super) fn run(args: &Args, cx: &mut Context<'_>) -> Result<(), Failure> {
    let (save, trace) = (args.load.as_deref(), args.trace.clone());
    let setup = Setup { save, threads: args.threads, trace, ..Setup::default() };
    let (mut session, warnings) = setup.open(cx)?;
    session.reload_every = args.reload_every;
    play(args.scenario.as_deref(), &mut session, cx)?;
    session.end_lines();
    session.progress = progress::bar(args.ticks.into(), "ticks");
    let figures = Figures { warnings, ..measure(&mut session, args.ticks) };
    session.progress.finish_and_clear();
    if let Some(file) = &args.save {
        write_atomically(file, &session.save())
            .map_err(|cause| Failure::cannot("save to", file, cause))?;
    }

    let report = &mut cx.report;
    if report.is_json {
        return Ok(report.json(&figures)?);
    }
    report.log(&figures.log)?;
    report.warnings(&figures.warnings)?;
    let Figures { ticks, seconds, worst_tick_seconds, mob_ticks, blocks_moved, .. } = figures;
    report.line(format_args!(
        "{ticks} {} in {seconds:.3} s; the worst took {:.3} ms",
        if ticks == 1 { "tick" } else { "ticks" },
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
    let (mut places, mut micro_blocks) = (Vec::new(), 0);
    follow(&session.sim, &mut places);
    for _ in 0..ticks {
        let start = Instant::now();
        session.tick();
        let seconds = start.elapsed().as_secs_f64();
        figures.seconds += seconds;
        figures.worst_tick_seconds = figures.worst_tick_seconds.max(seconds);
        figures.mob_ticks += places.len() as u64;
        micro_blocks += follow(&session.sim, &mut places);
    }
    figures.blocks_moved = micro_blocks as f64 / 1e6;
    figures.log = session.take_log();
    figures.entities = census(&session.sim);
    figures.state_hash = format!("{:016x}", session.state_hash());
    figures
}

/// Brings the mobs' places up to date, and returns how far they moved: in whole millionths of a
/// block, so that the sum does not depend on their order.
fn follow(sim: &Simulation, places: &mut Vec<(EntityId, DVec3)>) -> u128 {
    let is_mob = |entity: &Entity| entity.loadout.goals().next().is_some();
    let stride = |from: DVec3, to: DVec3| u128::from((from.distance(to) * 1e6) as i64 as u64);
    // Mobs mostly keep their order, which saves looking each one up.
    let (mut rest, mut is_reordered, mut moved) = (&mut places[..], false, 0);
    sim.entities.iter().for_each(|mob| match rest {
        _ if !is_mob(mob) => {}
        [(id, place), ..] if *id == mob.id => {
            if *place != mob.position() {
                moved += stride(std::mem::replace(place, mob.position()), mob.position());
            }
            rest.split_off_first_mut();
        }
        _ => is_reordered = true,
    });
    if is_reordered || !rest.is_empty() {
        let strides = rest
            .iter()
            .filter_map(|&(id, place)| Some(stride(place, sim.entities.get(id)?.position())));
        moved += strides.sum::<u128>();
        places.clear();
        places.extend(
            sim.entities.iter().filter(|it| is_mob(it)).map(|mob| (mob.id, mob.position())),
        );
    }
    moved
}
