use crate::prelude::*;

/// The entity's main dye colour.
#[derive(Debug, Json)]
#[json(component = "minecraft:color", shorthand = "value")]
pub struct Color {
    /// From 0 (white) to 15 (black).
    pub value: i32,
}

impl Component for Color {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].color = self.value.clamp(0, 15) as u8;
    }
}
