use crate::prelude::*;

/// Sunlight sets the entity on fire.
#[derive(Debug, Json)]
#[json(component = "minecraft:burns_in_daylight", unsimulated)]
pub struct BurnsInDaylight {
    /// Anything worn here shades it.
    #[json(default = "slot.armor.head")]
    pub protection_slot: Slot,
}
