use crate::prelude::*;

/// Sits down and glances about.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_look_around_and_sit", unsimulated)]
pub struct RandomLookAroundAndSit {
    /// Stays seated on a lead.
    pub continue_if_leashed: bool,
    /// Is still seated after a reload.
    pub continue_sitting_on_reload: bool,
    /// Most glances per sitting.
    #[json(default = 2)]
    pub max_look_count: i32,
    /// Fewest glances per sitting.
    #[json(default = 1)]
    pub min_look_count: i32,
    /// Longest glance, in ticks.
    #[json(default = 40)]
    pub max_look_time: i32,
    /// Shortest glance, in ticks.
    #[json(default = 20)]
    pub min_look_time: i32,
    /// Seconds between sittings.
    pub random_look_around_cooldown: f32,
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
