use crate::prelude::*;

/// The space that the entity takes up.
#[derive(Debug, Json)]
#[json(component = "minecraft:collision_box")]
pub struct CollisionBox {
    /// Size along both horizontal axes, in blocks.
    #[json(default = 1.0)]
    pub width: f32,
    /// Size upward from the feet, in blocks.
    #[json(default = 1.0)]
    pub height: f32,
}
