use crate::prelude::*;

/// Patrols from one village site to the next.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_through_village", unsimulated)]
pub struct MoveThroughVillage {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Patrols only after dark.
    pub only_at_night: bool,
}
