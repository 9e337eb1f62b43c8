//! What a host relies on: client sync, staying in charge, its own kinds, and structures.

mod handles;
mod informs;
mod items;
mod mirrors;
mod refusals;
mod structures;
mod sync;

use mobkiln::scenario::Session;
use mobkiln_runtime::{Config, DVec3, EntityId, Registry, Spawn};

const GROUND: DVec3 = DVec3::new(0.5, 64.0, 0.5);

/// A world with one entity of a type.
fn with_one(registry: &'static Registry, identifier: &str) -> (Session, EntityId) {
    let mut session = Session::new(registry, Config::default());
    let kind = registry.find_entity(identifier).unwrap().id;
    let id = session.live().spawn(Spawn::new(kind, GROUND)).unwrap();
    (session, id)
}
