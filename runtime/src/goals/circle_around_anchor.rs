use crate::prelude::*;

/// Flies in rings around a point, or above its target.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.circle_around_anchor", unsimulated)]
pub struct CircleAroundAnchor {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Degrees of the ring between waypoints.
    #[json(default = 15.0)]
    pub angle_change: f32,
    /// Height of the ring's centre over a target, in blocks.
    pub height_above_target_range: Range,
    /// Chance per tick of picking a new height.
    #[json(default = 0.002857, alias = "height_change_chance")]
    pub height_adjustment_chance: f32,
    /// Its height relative to the centre, in blocks.
    pub height_offset_range: Range,
    /// Chance per tick of widening the ring.
    #[json(default = 0.004, alias = "radius_change_chance")]
    pub radius_adjustment_chance: f32,
    /// Blocks added to the radius each time. Past the largest, it starts small again and reverses.
    #[json(default = 1.0)]
    pub radius_change: f32,
    /// Smallest and largest radius, in blocks.
    #[json(default = [5.0, 15.0])]
    pub radius_range: Range,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
}
