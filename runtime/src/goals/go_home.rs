use crate::prelude::*;

/// Travels back to its home. Needs `minecraft:home`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.go_home", unsimulated)]
pub struct GoHome {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Plans the next leg when this near the end of the last, in blocks.
    #[json(default = 2.0)]
    pub calculate_new_path_radius: f32,
    /// Fired when it cannot get there.
    pub on_failed: &'static [Trigger],
    /// Fired on arrival.
    pub on_home: &'static [Trigger],
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
    /// Starts on one tick in this many, on average.
    #[json(default = 120)]
    pub interval: i32,
}
