use crate::prelude::*;

/// Lets players earn the mob's trust with items.
#[derive(Debug, Json)]
#[json(component = "minecraft:trusting", unsimulated)]
pub struct Trusting {
    /// The items.
    pub trust_items: &'static [ItemMatch],
    /// Odds that one of them works, from 0 to 1.
    #[json(default = 1.0)]
    pub probability: f32,
    /// Fired on success.
    pub trust_event: Trigger,
}
