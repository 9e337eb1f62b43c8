use crate::prelude::*;

/// Lets a villager take shelter when a bell rings or a raid comes.
#[derive(Debug, Json)]
#[json(component = "minecraft:hide")]
pub struct Hide;
