use crate::prelude::*;

/// Hops forward without end.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_keep_on_jumping", unsimulated)]
pub struct SlimeKeepOnJumping {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
