use crate::prelude::*;

/// The entity's second dye colour, as on a tropical fish.
#[derive(Debug, Json)]
#[json(component = "minecraft:color2", informs, shorthand = "value")]
pub struct Color2 {
    /// From 0 (white) to 15 (black).
    pub value: i32,
}

impl Component for Color2 {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].color2 = self.value.clamp(0, 15) as u8;
    }
}
