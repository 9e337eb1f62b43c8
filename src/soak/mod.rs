//! Every entity together in one arena, with random players, blows, block changes and reloads.
//!
//! Besides a panic and what `Audit` finds, it fails on a save that is out of proportion, a reload
//! that changes the state hash, and terrain or state that is left once every entity is removed.
//! Memory is judged by those sizes, not the process's. An owner may be gone, since pets outlast
//! their players' visits.

mod mischief;

use std::panic::{AssertUnwindSafe, catch_unwind};

use indicatif::ProgressBar;
use mobkiln_runtime::{Audit, Config, Registry, Removal, Rng};

use crate::sandbox::Sandbox;
use crate::scenario::Session;
use mischief::Mischief;

const AUDIT_TICKS: u64 = 10;
const MEASURE_TICKS: u64 = 1000;
/// The average gap between reloads.
const RELOAD_TICKS: u32 = 500;
/// The most that a save may hold for each entity, and besides them, in bytes. Mobs need a few thousand.
const MAX_BYTES_PER_ENTITY: usize = 8 << 10;
const MAX_OTHER_BYTES: usize = 32 << 10;
/// Long enough for spare columns to be dropped.
const DRAIN_TICKS: u32 = 500;
/// A hive or a clutch that comes due meanwhile has its blocks pulled, and those are kept for a while.
const MAX_DRAIN_TICKS: u32 = 4 * DRAIN_TICKS;

/// What a soak that found nothing went through.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub(crate) struct Summary {
    /// How many entities appeared, not counting reloads.
    pub spawned: u64,
    /// How many died.
    pub died: u64,
    /// How often the simulation was saved, dropped and loaded.
    pub reloads: u64,
    /// The most villages that there were at once.
    pub villages: usize,
    /// The size of the simulation's largest save that was measured.
    pub peak_bytes: usize,
}

/// Runs one soak. An error names the seed, the tick and the fault.
pub(crate) fn run(
    registry: &'static Registry,
    seed: u64,
    ticks: u64,
    bar: &ProgressBar,
) -> Result<Summary, String> {
    let mut session = Session::new(registry, Config { seed, ..Config::default() });
    session.progress = bar.clone();
    // Working out light after each change would take most of the time.
    session.world.is_evenly_lit = true;
    let result = catch_unwind(AssertUnwindSafe(|| soak(&mut session, ticks)));
    let result = result.unwrap_or_else(|_| Err("it panicked".into()));
    result.map_err(|fault| format!("seed {seed}, tick {}: {fault}", session.ticks()))
}

fn soak(session: &mut Session, ticks: u64) -> Result<Summary, String> {
    let rng = Rng::new(session.seed()).fork();
    let (mut mischief, mut audit) = (Mischief::new(session, rng.fork())?, Audit::default());
    let mut summary = Summary::default();
    for tick in 1..=ticks {
        mischief.play(session);
        summary.count(session);
        session.tick();
        summary.count(session);
        if tick.is_multiple_of(AUDIT_TICKS) {
            audit.check(&session.sim).map_err(|fault| fault.to_string())?;
            summary.villages = summary.villages.max(session.sim.villages.iter().count());
        }
        if tick.is_multiple_of(MEASURE_TICKS) {
            summary.peak_bytes = summary.peak_bytes.max(measure(session)?);
        }
        // A reload empties every cache, so the second half has none, and a leak can build up.
        if tick <= ticks / 2 && rng.below(RELOAD_TICKS) == 0 {
            let before = session.state_hash();
            session.reload();
            session.sim.outputs().for_each(drop);
            if session.state_hash() != before {
                return Err("a reload changed the state".into());
            }
            summary.reloads += 1;
        }
    }
    drain(session).map(|()| summary)
}

impl Summary {
    fn count(&mut self, session: &mut Session) {
        for output in session.sim.outputs() {
            self.spawned += u64::from(matches!(output, mobkiln_runtime::Output::Spawned { .. }));
            self.died += u64::from(matches!(output, mobkiln_runtime::Output::Died { .. }));
        }
    }
}

/// The size of the simulation's state, which must be in proportion to its entities.
fn measure(session: &Session) -> Result<usize, String> {
    let (bytes, count) = (session.sim.save(&()).len(), session.sim.entities.iter().count());
    match bytes <= MAX_OTHER_BYTES + count * MAX_BYTES_PER_ENTITY {
        true => Ok(bytes),
        false => Err(format!("the state has grown to {bytes} bytes for {count} entities")),
    }
}

/// Removes every entity, and the blocks that may house some. Next to nothing may then be left.
fn drain(session: &mut Session) -> Result<(), String> {
    session.world = Sandbox::new(session.sim.registry);
    session.sim.terrain_mut().reload(&mut session.world);
    let mut audit = Audit::default();
    for tick in 0..MAX_DRAIN_TICKS {
        if tick >= DRAIN_TICKS && session.sim.terrain.bytes() == 0 {
            break;
        }
        for id in Vec::from_iter(session.sim.entities.iter().map(|it| it.id)) {
            session.live().remove(id, Removal::ByHost);
        }
        session.sim.tick(&mut session.world);
        audit.check(&session.sim).map_err(|fault| fault.to_string())?;
    }
    match session.sim.terrain.bytes() {
        0 => measure(session).map(drop),
        bytes => Err(format!("{bytes} bytes of terrain are kept for no entity")),
    }
}
