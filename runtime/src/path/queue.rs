//! Running the searches that mobs have asked for, within a budget per tick.
//!
//! Requests are served by the tick they were made in and then by entity id, in waves whose sizes
//! follow only from the budget, so the same ones are served on any number of threads.

use rayon::prelude::*;

use super::route::Route;
use crate::prelude::*;

/// A search gives up after going on from this many cells, and leads as near as it got.
const MAX_STEPS: u32 = 1024;
/// The steps that all searches may take in a tick: this many, and some more for each entity.
const BASE_BUDGET: usize = 4096;
const BUDGET_PER_ENTITY: usize = 2;
/// The fewest requests that are served together. The last wave can overrun the budget by this many searches.
const MIN_WAVE: usize = 4;
/// Smaller waves are not worth waking other threads for.
const MIN_PARALLEL_WAVE: usize = 16;

/// Buffers that are empty between ticks.
#[derive(Debug, Default)]
pub(crate) struct SearchQueue {
    waiting: Vec<(Tick, EntityId, u32)>,
    wave: Vec<Job>,
}

impl SearchQueue {
    pub(crate) fn shrink_to(&mut self, room: usize) {
        self.waiting.shrink_to(room);
    }
}

#[derive(Debug)]
struct Job {
    slot: usize,
    route: Route,
    work: usize,
}

/// Serves the requests of the entities in these slots. Those left over ask again in the next tick.
pub(crate) fn search_requested(sim: &mut Simulation, slots: impl Iterator<Item = u32>) {
    let Simulation { scene, minds, pool, scratch, .. } = sim;
    let (entities, SearchQueue { waiting, wave }) = (scene.entities.all(), &mut scratch.searches);
    waiting.extend(
        slots.map(|slot| (minds[slot as usize].nav.plan_due, entities[slot as usize].id, slot)),
    );
    waiting.sort_unstable();

    let mut budget = BASE_BUDGET + BUDGET_PER_ENTITY * entities.len();
    let mut requests = waiting.drain(..);
    while budget > 0 && requests.len() > 0 {
        let next = requests.by_ref().take((budget / MAX_STEPS as usize).max(MIN_WAVE));
        wave.extend(next.map(|(.., slot)| Job {
            slot: slot as usize,
            route: Route::nowhere(),
            work: 1,
        }));
        let serve = |job: &mut Job| {
            let (mob, nav) = (&entities[job.slot], &minds[job.slot].nav);
            if let Some(mut ways) = scene.ways(mob) {
                let found = ways.route(mob.position(), nav.destination, nav.radius, MAX_STEPS);
                (job.route, job.work) =
                    (found.route, (found.steps as usize + 1) * ways.abilities.width as usize);
            }
        };
        match pool.as_ref().filter(|_| wave.len() >= MIN_PARALLEL_WAVE) {
            Some(pool) => pool.install(|| wave.par_iter_mut().for_each(serve)),
            None => wave.iter_mut().for_each(serve),
        }
        for Job { slot, route, work } in wave.drain(..) {
            budget = budget.saturating_sub(work);
            minds[slot].nav.adopt(route, scene.now);
        }
    }
}
