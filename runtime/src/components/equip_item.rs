use crate::prelude::*;

/// The mob wears or wields what it picks up.
#[derive(Debug, Json)]
#[json(component = "minecraft:equip_item")]
pub struct EquipItem {
    /// Items that it never equips.
    pub excluded_items: &'static [ItemMatch],
    /// Armor is put on too.
    #[json(default = true)]
    pub can_wear_armor: bool,
}
