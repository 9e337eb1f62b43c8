use crate::prelude::*;

/// Scales how much the ground slows the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:friction_modifier", shorthand = "value")]
pub struct FrictionModifier {
    /// 0 is no friction, and 1 the usual.
    #[json(default = 1.0)]
    pub value: f32,
}
