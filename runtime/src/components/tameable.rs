use crate::prelude::*;

/// Lets players tame the mob with items.
#[derive(Debug, Json)]
#[json(component = "minecraft:tameable", unsimulated)]
pub struct Tameable {
    /// The items.
    pub tame_items: &'static [ConsumedItem],
    /// Odds that one of them works, from 0 to 1.
    #[json(default = 1.0)]
    pub probability: f32,
    /// Fired on success.
    pub tame_event: Trigger,
}
