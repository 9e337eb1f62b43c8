use crate::prelude::*;

/// How fast clients animate the entity's walk.
#[derive(Debug, Json)]
#[json(component = "minecraft:walk_animation_speed", informs, shorthand = "value")]
pub struct WalkAnimationSpeed {
    /// 1 is the usual.
    #[json(default = 1.0)]
    pub value: f32,
}
