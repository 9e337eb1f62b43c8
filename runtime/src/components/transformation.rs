use crate::prelude::*;

/// Replaces the entity with another type.
#[derive(Debug, Json)]
#[json(component = "minecraft:transformation", unsimulated)]
pub struct Transformation {
    /// The new type, and perhaps its spawn event.
    pub into: Option<EntityRef>,
    /// What the new entity starts with.
    pub add: TransformationGroups,
    /// How long it takes.
    pub delay: TransformationDelay,
    /// The new entity keeps the gear.
    pub preserve_equipment: bool,
    /// The gear falls to the ground.
    pub drop_equipment: bool,
    /// The inventory falls to the ground.
    pub drop_inventory: bool,
    /// The new entity has the same owner.
    pub keep_owner: bool,
    /// The new entity has the same trading level.
    pub keep_level: bool,
    /// Played at the start.
    pub begin_transform_sound: &'static [&'static str],
    /// Played at the end.
    pub transformation_sound: &'static [&'static str],
}

/// Additions to a transformed entity.
#[derive(Debug, Json)]
pub struct TransformationGroups {
    /// Names of groups of the new type.
    pub component_groups: &'static [&'static str],
}

/// The time that a transformation takes.
#[derive(Debug, Json)]
#[json(shorthand = "value")]
pub struct TransformationDelay {
    /// Seconds.
    pub value: f32,
    /// The fewest seconds added at random.
    pub range_min: f32,
    /// The most seconds added at random.
    pub range_max: f32,
    /// Blocks that speed it up.
    pub block_types: &'static [BlockMatch],
    /// Odds, each tick, of looking for them.
    pub block_assist_chance: f32,
    /// Odds that each one found helps.
    pub block_chance: f32,
    /// How far to look, in blocks.
    pub block_radius: i32,
    /// The most that can help; 0 means as many as `block_radius`.
    pub block_max: i32,
}
