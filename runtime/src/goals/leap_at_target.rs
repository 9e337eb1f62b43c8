use crate::prelude::*;

/// Springs at a target that is 2 to 4 blocks away.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.leap_at_target", unsimulated)]
pub struct LeapAtTarget {
    /// Upward speed of the leap, in blocks per tick.
    pub yd: f32,
    /// Leaps only from the ground.
    #[json(default = true)]
    pub must_be_on_ground: bool,
    /// Written by some packs; its meaning is not documented.
    #[json(unsimulated)]
    pub target_dist: f32,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
}
