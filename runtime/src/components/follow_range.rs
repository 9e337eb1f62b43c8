use crate::prelude::*;

/// How far away a target is still pursued, in blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:follow_range", shorthand = "attribute")]
pub struct FollowRange {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
