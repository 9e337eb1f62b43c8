//! Summoning an entity over and over, to learn its odds.

use mobkiln_runtime::{Config, DVec3, EntityId, EntityTypeId, EventId, Live, Simulation, Spawn};

use super::{Context, Failure};
use crate::sandbox::Sandbox;

/// Calls `look` with each of `count` entities, every one alone in the scenario world.
pub(super) fn examine(
    entity: EntityTypeId,
    event: Option<EventId>,
    count: u32,
    cx: &Context<'_>,
    mut look: impl FnMut(&mut Live<'_>, EntityId),
) -> Result<(), Failure> {
    let mut world = Sandbox::new(cx.registry);
    let mut sim = Simulation::new(cx.registry, Config { seed: cx.seed, ..Config::default() });
    for _ in 0..count {
        let spawn = Spawn { event, ..Spawn::new(entity, DVec3::new(0.5, 64.0, 0.5)) };
        let mut live = sim.live(&mut world);
        let id = live.spawn(spawn).map_err(|error| Failure::Failed(error.to_string()))?;
        look(&mut live, id);
        live.clear();
        sim.outputs().for_each(drop);
    }
    Ok(())
}
