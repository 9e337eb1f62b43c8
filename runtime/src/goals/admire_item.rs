use crate::prelude::*;

/// Stands and studies an item it was given. Needs `minecraft:admire_item`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.admire_item", unsimulated)]
pub struct AdmireItem {
    /// Played while it admires.
    pub admire_item_sound: Option<&'static str>,
    /// Fired as it begins.
    pub on_admire_item_start: Trigger,
    /// Fired as it ends.
    pub on_admire_item_stop: Trigger,
    /// Seconds between sounds.
    pub sound_interval: Range,
}
