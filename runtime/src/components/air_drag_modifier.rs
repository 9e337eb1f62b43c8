use crate::prelude::*;

/// Scales how much the air slows the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:air_drag_modifier", shorthand = "value")]
pub struct AirDragModifier {
    /// 0 is no drag, and 1 the usual.
    #[json(default = 1.0)]
    pub value: f32,
}
