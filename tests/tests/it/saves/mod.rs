//! Saves, the state hash, and moving mobs between simulations.

mod changed_packs;
mod chunks;
mod files;
mod replay;
mod values;

use mobkiln::scenario::Session;
use mobkiln_runtime::{Config, Entity, EntityId, Simulation};

use crate::sessions::run;

/// The starter pack's mobs, all doing something.
fn busy(config: Config) -> Session {
    let mut session = Session::new(&mobkiln_tests::starter::REGISTRY, config);
    run(&mut session, include_str!("../../../saves/busy.scenario"));
    session
}

/// The oldest entity of a type.
#[track_caller]
fn first<'a>(sim: &'a Simulation, identifier: &str) -> &'a Entity {
    sim.entities
        .iter()
        .filter(|it| it.def().identifier == identifier)
        .min_by_key(|it| it.id)
        .unwrap()
}

fn ids(sim: &Simulation) -> std::collections::BTreeSet<EntityId> {
    sim.entities.iter().map(|it| it.id).collect()
}
