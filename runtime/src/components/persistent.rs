use crate::prelude::*;

/// The entity never despawns on its own.
#[derive(Debug, Json)]
#[json(component = "minecraft:persistent")]
pub struct Persistent;

impl Component for Persistent {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].status.insert(Status::PERSISTENT);
    }
}
