use crate::prelude::*;

/// Flies to random spots.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_fly", unsimulated)]
pub struct RandomFly {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Picks no spot on a harmful block.
    pub avoid_damage_blocks: bool,
    /// May perch in trees.
    #[json(default = true)]
    pub can_land_on_trees: bool,
    /// Blocks added to the destination's height.
    pub y_offset: f32,
    /// How far sideways a destination may lie, in blocks.
    #[json(default = 10, min = 1)]
    pub xz_dist: i32,
    /// How far up or down a destination may lie, in blocks.
    #[json(default = 7)]
    pub y_dist: i32,
}
