//! Saving and loading 100,000 mobs in memory, each against the second that it may take.

use std::hint::black_box;
use std::thread::available_parallelism;
use std::time::Instant;

use anyhow::ensure;
use mobkiln::scenario::Session;
use mobkiln_runtime::{Config, DVec3, Registry, Spawn};

use crate::timing::{Comparison, median};

const MOBS: usize = 100_000;
const MOBS_PER_ROW: usize = 316;
const SPACING_BLOCKS: f64 = 3.0;
/// Enough for goals to start and paths to be found.
const WARM_UP_TICKS: usize = 40;
const ROUNDS: usize = 5;

pub fn measure_save(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let session = crowd(registry, MOBS, available_parallelism()?.get())?;
    Ok(against_a_second(|| session.save()))
}

pub fn measure_load(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let session = crowd(registry, MOBS, available_parallelism()?.get())?;
    let bytes = session.save();
    let load = || Session::load(registry, session.sim.config().clone(), &bytes);
    ensure!(load()?.0.state_hash() == session.state_hash(), "loading changed the state");
    Ok(against_a_second(load))
}

/// Every type of mob in turn.
pub fn crowd(registry: &'static Registry, mobs: usize, threads: usize) -> anyhow::Result<Session> {
    let mut session = Session::new(registry, Config { threads, ..Config::default() });
    let types = Vec::from_iter(registry.entities_of_packs().filter(|def| def.is_spawnable));
    ensure!(!types.is_empty(), "the packs have no mob");
    for (at, def) in types.iter().cycle().take(mobs).enumerate() {
        let place = DVec3::new((at % MOBS_PER_ROW) as f64, 0.0, (at / MOBS_PER_ROW) as f64);
        session.live().spawn(Spawn::new(def.id, (place * SPACING_BLOCKS).with_y(64.0)))?;
    }
    (0..WARM_UP_TICKS).for_each(|_| session.tick());
    Ok(session)
}

fn against_a_second<T>(work: impl Fn() -> T) -> Comparison {
    let time_ns = |_| {
        let start = Instant::now();
        let _result = black_box(work());
        start.elapsed().as_nanos() as f64
    };
    Comparison {
        peer: "one second".to_owned(),
        unit: "100,000 mobs",
        mobkiln_ns: median((0..ROUNDS).map(time_ns).collect()),
        peer_ns: 1e9,
    }
}
