use crate::prelude::*;

/// Picks up a nearby block and carries it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.take_block", unsimulated)]
pub struct TakeBlock {
    /// What it may take; empty means anything.
    pub blocks: &'static [BlockMatch],
    /// Must pass for it to try.
    pub can_take: Filter,
    /// Fired once it has the block.
    pub on_take: Trigger,
    /// Takes only blocks that it can see.
    #[json(default = true)]
    pub requires_line_of_sight: bool,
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
