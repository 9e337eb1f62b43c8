use crate::ai::Material;
use crate::prelude::*;

/// Goes for air before its breath runs out. Needs `minecraft:breathable`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_up_for_breath", unsimulated)]
pub struct SwimUpForBreath {
    /// What it is swimming in.
    #[json(default = "water")]
    pub material_type: Material,
    /// How far sideways it looks for air, in blocks.
    #[json(default = 4)]
    pub search_radius: i32,
    /// Scales the mob's movement speed.
    #[json(default = 1.4)]
    pub speed_mod: f32,
    /// How far it looks up and down, in blocks.
    #[json(default = 16)]
    pub search_height: i32,
}
