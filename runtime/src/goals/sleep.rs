use crate::prelude::*;

/// Walks to its bed and sleeps there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sleep", unsimulated)]
pub struct Sleep {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// May go to bed while riding.
    pub can_sleep_while_riding: bool,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Height of its box while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_collider_height: f32,
    /// Width of its box while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_collider_width: f32,
    /// How far it is raised while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_y_offset: f32,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}
