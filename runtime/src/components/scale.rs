use crate::prelude::*;

/// Resizes the model and the collision box.
#[derive(Debug, Json)]
#[json(component = "minecraft:scale", shorthand = "value")]
pub struct Scale {
    /// The factor.
    #[json(default = 1.0)]
    pub value: f32,
}
