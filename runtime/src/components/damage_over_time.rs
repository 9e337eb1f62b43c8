use crate::prelude::*;

/// Hurts the entity at a steady beat.
#[derive(Debug, Json)]
#[json(component = "minecraft:damage_over_time", unsimulated)]
pub struct DamageOverTime {
    /// Half hearts each time.
    #[json(default = 1)]
    pub damage_per_hurt: i32,
    /// Seconds from one to the next.
    pub time_between_hurt: f32,
}
