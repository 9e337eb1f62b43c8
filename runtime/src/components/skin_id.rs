use crate::prelude::*;

/// A third number beside `variant`, often for a skin.
#[derive(Debug, Json)]
#[json(component = "minecraft:skin_id", unsimulated, shorthand = "value")]
pub struct SkinId {
    /// The number.
    pub value: i32,
}
