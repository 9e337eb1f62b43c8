use crate::prelude::*;

/// Puts on better gear that it has picked up. Needs `minecraft:equip_item`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.equip_item", unsimulated)]
pub struct EquipItem;
