use crate::prelude::*;

/// Sets a block down nearby.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.place_block", unsimulated)]
pub struct PlaceBlock {
    /// Must pass for it to try.
    pub can_place: Filter,
    /// Fired once the block is down.
    pub on_place: Trigger,
    /// Which carried blocks it sets down; empty means any.
    pub placeable_carried_blocks: &'static [BlockMatch],
    /// Blocks made from nothing, instead of the carried one.
    pub randomly_placeable_blocks: &'static [PlaceableBlock],
    /// Does nothing while the `mobgriefing` rule is off.
    #[json(default = true)]
    pub affected_by_griefing_rule: bool,
    /// Chance per tick of trying, from 0 to 1.
    #[json(default = 1.0)]
    pub chance: f32,
    /// Sideways offsets from the mob that it tries, in blocks.
    #[json(default = [-2, 2])]
    pub xz_range: IntRange,
    /// Heights above the mob's feet that it tries, in blocks.
    #[json(default = [0, 3])]
    pub y_range: IntRange,
}

/// One block that may be placed.
#[derive(Debug, Json)]
pub struct PlaceableBlock {
    /// The block.
    #[json(required)]
    pub block: BlockState,
    /// Must pass for it to be drawn.
    #[json(alias = "filters")]
    pub filter: Filter,
    /// Its relative odds.
    #[json(default = 1, min = 0)]
    pub weight: i32,
}
