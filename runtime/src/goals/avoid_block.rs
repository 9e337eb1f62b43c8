use crate::ai::BlockChoice;
use crate::prelude::*;

/// Backs away from certain blocks.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.avoid_block", unsimulated)]
pub struct AvoidBlock {
    /// The blocks it shuns.
    pub target_blocks: &'static [BlockMatch],
    /// Played while it retreats.
    pub avoid_block_sound: Option<&'static str>,
    /// Fired once it is clear.
    pub on_escape: &'static [Trigger],
    /// Scales its speed close to the block.
    #[json(default = 1.0)]
    pub sprint_speed_modifier: f32,
    /// Scales its speed farther off.
    #[json(default = 1.0)]
    pub walk_speed_modifier: f32,
    /// Which block it reacts to.
    pub target_selection_method: BlockChoice,
    /// Ticks between searches.
    #[json(default = 1)]
    pub tick_interval: i32,
    /// How far it looks up and down, in blocks.
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
    /// Seconds between sounds.
    #[json(default = [3.0, 8.0])]
    pub sound_interval: Range,
}
