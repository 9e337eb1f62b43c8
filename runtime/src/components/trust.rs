use crate::prelude::*;

/// The mob keeps a list of players that it trusts.
#[derive(Debug, Json)]
#[json(component = "minecraft:trust", unsimulated)]
pub struct Trust;
