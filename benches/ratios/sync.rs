//! Collecting what clients must be told, against the tick that it follows.

use std::hint::black_box;
use std::time::Instant;

use mobkiln_runtime::Registry;
use mobkiln_runtime::sync::ClientSync;

use crate::saves::crowd;
use crate::timing::{Comparison, median};

const MOBS: usize = 10_000;
/// For the crowd to get over its first paths, blows and deaths.
const WARM_UP_TICKS: usize = 100;
const TICKS: usize = 200;

pub fn measure(registry: &'static Registry) -> anyhow::Result<Comparison> {
    let (mut session, mut clients) = (crowd(registry, MOBS, 1)?, ClientSync::new());
    let time_round = |_| {
        let start = Instant::now();
        session.tick();
        let ticked = Instant::now();
        clients.collect(&mut session.sim);
        black_box(clients.updates());
        let per_entity =
            |from: Instant, to: Instant, count| (to - from).as_nanos() as f64 / count as f64;
        let (end, count) = (Instant::now(), session.sim.entities.iter().count().max(1));
        (per_entity(start, ticked, count), per_entity(ticked, end, count))
    };
    let rounds = Vec::from_iter((0..WARM_UP_TICKS + TICKS).map(time_round));
    let (ticks, collections) = rounds[WARM_UP_TICKS..].iter().copied().unzip();
    Ok(Comparison {
        peer: "the tick".to_owned(),
        unit: "entity",
        mobkiln_ns: median(collections),
        peer_ns: median(ticks),
    })
}
