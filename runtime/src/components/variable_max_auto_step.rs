use crate::prelude::*;

/// The highest ledge that the entity walks up without jumping, in blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:variable_max_auto_step")]
pub struct VariableMaxAutoStep {
    /// Ordinarily.
    #[json(default = 0.5625)]
    pub base_value: f32,
    /// While a rider steers.
    #[json(default = 0.5625)]
    pub controlled_value: f32,
    /// On a block that stops jumps, such as honey.
    #[json(default = 0.5625)]
    pub jump_prevented_value: f32,
}
