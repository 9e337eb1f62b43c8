use crate::prelude::*;

/// Brings someone a gift.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.drop_item_for", unsimulated)]
pub struct DropItemFor {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Who receives gifts.
    pub entity_types: &'static [EntityMatch],
    /// Highest point that it looks up to, in blocks.
    #[json(default = 10.0)]
    pub max_head_look_at_height: f32,
    /// Teleports to a recipient farther than this, in blocks.
    #[json(default = 2.0)]
    pub minimum_teleport_distance: f32,
    /// How far from the recipient it stops, in blocks.
    #[json(default = 1.0)]
    pub offering_distance: f32,
    /// Fired whether or not anything drops.
    pub on_drop_attempt: Trigger,
    /// Seconds before the gift can be picked up.
    pub seconds_before_pickup: f32,
    /// How far it looks for a recipient along each axis, in blocks.
    #[json(default = [1.0, 1.0, 1.0])]
    pub target_range: Vec3,
    /// Where it lands, relative to the recipient.
    #[json(default = [0.0, 1.0, 0.0])]
    pub teleport_offset: Vec3,
    /// When it gives: 0 is noon, 0.25 dusk, 0.5 midnight and 0.75 dawn.
    #[json(default = [0.0, 1.0])]
    pub time_of_day_range: Range,
    /// Seconds before it may start again.
    #[json(default = 0.25)]
    pub cooldown: f32,
    /// Chance that something drops, from 0 to 1.
    #[json(default = 1.0)]
    pub drop_item_chance: f32,
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
    /// What drops.
    pub loot_table: Option<LootTableId>,
    /// Random blocks tried per search; 0 tries them all.
    pub search_count: i32,
    /// How far it looks up and down, in blocks.
    #[json(default = 1)]
    pub search_height: i32,
    /// How far it looks sideways, in blocks.
    pub search_range: i32,
}
