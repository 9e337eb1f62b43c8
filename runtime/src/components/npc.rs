use crate::prelude::*;

/// Gives the entity a dialogue screen.
#[derive(Debug, Json)]
#[json(component = "minecraft:npc", informs)]
pub struct Npc {
    /// How the screen draws it.
    pub npc_data: NpcLooks,
}

/// How a dialogue screen draws its speaker.
#[derive(Debug, Json)]
pub struct NpcLooks {
    /// Its placement in the portrait.
    pub portrait_offsets: NpcPlacement,
    /// Its placement in the skin chooser.
    pub picker_offsets: NpcPlacement,
    /// The skins on offer.
    pub skin_list: &'static [NpcSkin],
}

/// Where a model stands on a screen.
#[derive(Debug, Json)]
pub struct NpcPlacement {
    /// Its shift along each axis.
    pub translate: Vec3,
    /// Its turn about each axis, in degrees.
    pub rotate: Vec3,
    /// Its size along each axis.
    #[json(default = [1, 1, 1])]
    pub scale: Vec3,
}

/// A skin to choose.
#[derive(Debug, Json)]
pub struct NpcSkin {
    /// The `variant` that it sets.
    pub variant: i32,
    /// The `mark_variant` that it sets.
    pub mark_variant: i32,
}
