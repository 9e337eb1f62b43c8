use crate::prelude::*;

/// Noses out a patch of ground and digs something up.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_search_and_dig", unsimulated)]
pub struct RandomSearchAndDig {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds of digging.
    #[json(default = [8.0, 10.0])]
    pub digging_duration_range: Range,
    /// Spots tried per search.
    #[json(default = 5)]
    pub find_valid_position_retries: i32,
    /// What it finds.
    pub item_table: Option<LootTableId>,
    /// Fired as it starts to dig.
    pub on_digging_start: Trigger,
    /// Fired when digging is cut short.
    pub on_fail_during_digging: Trigger,
    /// Fired when the search is cut short.
    pub on_fail_during_searching: Trigger,
    /// Fired when the find appears.
    pub on_item_found: Trigger,
    /// Fired as it sets off.
    pub on_searching_start: Trigger,
    /// Fired when all is done.
    pub on_success: Trigger,
    /// How far it looks sideways, in blocks.
    #[json(default = 10)]
    pub search_range_xz: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 7)]
    pub search_range_y: i32,
    /// Seconds of digging before the find appears.
    pub spawn_item_after_seconds: f32,
    /// How far ahead the find appears, in blocks.
    pub spawn_item_pos_offset: f32,
    /// Ground that it digs in; empty means soil.
    pub target_blocks: &'static [BlockMatch],
    /// How far ahead of its feet it digs, in blocks.
    #[json(default = 2.25)]
    pub target_dig_position_offset: f32,
    /// Seconds before it may start again.
    pub cooldown_range: Range,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
}
