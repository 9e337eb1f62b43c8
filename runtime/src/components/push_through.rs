use crate::prelude::*;

/// Lets the entity squeeze past others.
#[derive(Debug, Json)]
#[json(component = "minecraft:push_through", shorthand = "value")]
pub struct PushThrough {
    /// The overlap allowed, in blocks.
    pub value: f32,
}
