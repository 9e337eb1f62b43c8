use crate::prelude::*;

/// Boxes that clients aim at, in place of the collision box.
#[derive(Debug, Json)]
#[json(component = "minecraft:custom_hit_test", informs)]
pub struct CustomHitTest {
    /// The boxes.
    pub hitboxes: &'static [Hitbox],
}

/// A box to aim at, in blocks.
#[derive(Debug, Json)]
pub struct Hitbox {
    /// Size along both horizontal axes.
    pub width: f32,
    /// Vertical size.
    pub height: f32,
    /// Its centre, from the entity's feet.
    pub pivot: Vec3,
}
