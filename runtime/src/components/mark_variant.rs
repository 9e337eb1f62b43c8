use crate::prelude::*;

/// A second number beside `variant`, often for markings.
#[derive(Debug, Json)]
#[json(component = "minecraft:mark_variant", shorthand = "value")]
pub struct MarkVariant {
    /// The number.
    pub value: i32,
}

impl Component for MarkVariant {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].mark_variant = self.value;
    }
}
