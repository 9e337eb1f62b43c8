use crate::prelude::*;

/// Riders use no air under water.
#[derive(Debug, Json)]
#[json(component = "minecraft:underwater_mount_breathing")]
pub struct UnderwaterMountBreathing;
