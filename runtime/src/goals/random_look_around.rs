use crate::prelude::*;

/// Glances about while idle.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_look_around", unsimulated)]
pub struct RandomLookAround {
    /// Ticks that a glance lasts.
    #[json(default = [20, 40])]
    pub look_time: IntRange,
    /// Written by many packs, though a glance has only a direction.
    #[json(unsimulated)]
    pub look_distance: f32,
    /// Farthest turn to the right, in degrees.
    #[json(default = 180.0)]
    pub max_angle_of_view_horizontal: f32,
    /// Farthest turn to the left, in degrees.
    #[json(default = -180.0)]
    pub min_angle_of_view_horizontal: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.02)]
    pub probability: f32,
}
