use crate::prelude::*;

/// Counts the mob's companions, for goals that compare numbers.
#[derive(Debug, Json)]
#[json(component = "minecraft:group_size")]
pub struct GroupSize {
    /// How near they must be, in blocks.
    #[json(default = 16.0)]
    pub radius: f32,
    /// Who counts.
    pub filters: Filter,
}
