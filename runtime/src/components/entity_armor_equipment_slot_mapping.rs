use crate::prelude::*;

/// Where armor put in the second `equippable` slot is worn.
#[derive(Debug, Json)]
#[json(component = "minecraft:entity_armor_equipment_slot_mapping", unsimulated)]
pub struct EntityArmorEquipmentSlotMapping {
    /// The equipment slot.
    #[json(default = "slot.armor.chest")]
    pub armor_slot: Slot,
}
