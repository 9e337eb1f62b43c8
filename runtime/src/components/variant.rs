use crate::prelude::*;

/// A number that tells breeds or looks of one type apart.
#[derive(Debug, Json)]
#[json(component = "minecraft:variant", shorthand = "value")]
pub struct Variant {
    /// The number.
    pub value: i32,
}

impl Component for Variant {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].variant = self.value;
    }
}
