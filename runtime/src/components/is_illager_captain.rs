use crate::prelude::*;

/// Marks the entity as leading a patrol or raid.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_illager_captain")]
pub struct IsIllagerCaptain;
