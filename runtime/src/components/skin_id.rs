use crate::prelude::*;

/// A third number beside `variant`, often for a skin.
#[derive(Debug, Json)]
#[json(component = "minecraft:skin_id", shorthand = "value")]
pub struct SkinId {
    /// The number.
    pub value: i32,
}

impl Component for SkinId {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        live[me].skin_id = self.value;
    }
}
