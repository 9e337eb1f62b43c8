use crate::prelude::*;

/// Makes a pass at a player and spits a fireball.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonstrafeplayer", unsimulated)]
pub struct Dragonstrafeplayer {
    /// Fires from no farther than this, in blocks.
    #[json(default = 64.0)]
    pub fireball_range: f32,
    /// Chance of reversing its circuit at a waypoint.
    #[json(default = 0.125)]
    pub switch_direction_probability: f32,
    /// Seconds for which it needs a clear shot.
    #[json(default = 0.25)]
    pub target_in_range_and_in_view_time: f32,
    /// Fires only within this many degrees of its heading.
    #[json(default = 10.0)]
    pub view_angle: f32,
    /// Flying speed during the attack.
    #[json(default = 0.6)]
    pub active_speed: f32,
    /// Flying speed otherwise.
    #[json(default = 0.6)]
    pub flight_speed: f32,
    /// Distances from the target at which it keeps attacking, in blocks.
    #[json(default = [10.0, 150.0])]
    pub target_zone: Range,
    /// How sharply it turns.
    #[json(default = 0.7)]
    pub turn_speed: f32,
}
