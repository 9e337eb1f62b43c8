use crate::prelude::*;

/// Perches on a chest, a bed or a lit furnace.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.ocelot_sit_on_block", unsimulated)]
pub struct OcelotSitOnBlock {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}
