use crate::prelude::*;

/// Makes a long jump to a block that is awkward to walk to.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.jump_to_block", unsimulated)]
pub struct JumpToBlock {
    /// Never lands on these.
    pub forbidden_blocks: &'static [BlockMatch],
    /// Likes to land on these.
    pub preferred_blocks: &'static [BlockMatch],
    /// Chance of choosing a preferred block when there is one.
    #[json(default = 1.0)]
    pub preferred_blocks_chance: f32,
    /// Fastest launch, in blocks per tick.
    #[json(default = 1.5)]
    pub max_velocity: f32,
    /// Shortest jump, in blocks.
    #[json(default = 2)]
    pub minimum_distance: i32,
    /// Does not jump where a walk shorter than this would do, in blocks.
    #[json(default = 5)]
    pub minimum_path_length: i32,
    /// Scales its box in mid-air.
    #[json(default = 0.7)]
    pub scale_factor: f32,
    /// How far it looks sideways, in blocks.
    #[json(default = 8)]
    pub search_width: i32,
    /// Seconds before it may start again.
    #[json(default = [10.0, 20.0])]
    pub cooldown_range: Range,
    /// How far it looks up and down, in blocks.
    #[json(default = 10)]
    pub search_height: i32,
}
