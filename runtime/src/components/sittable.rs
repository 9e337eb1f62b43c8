use crate::prelude::*;

/// Lets an owner tell the mob to sit or stand.
#[derive(Debug, Json)]
#[json(component = "minecraft:sittable", unsimulated)]
pub struct Sittable {
    /// Fired on sitting down.
    pub sit_event: Trigger,
    /// Fired on getting up.
    pub stand_event: Trigger,
}
