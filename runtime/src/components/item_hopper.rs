use crate::prelude::*;

/// The entity sucks up dropped items, like a hopper.
#[derive(Debug, Json)]
#[json(component = "minecraft:item_hopper", unsimulated)]
pub struct ItemHopper;
