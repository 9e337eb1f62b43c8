use crate::ai::Melee;
use crate::prelude::*;

/// Charges with a spear, then wheels away for another pass.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.use_kinetic_weapon", unsimulated)]
pub struct UseKineticWeapon {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Levels the weapon within this many blocks.
    #[json(default = 8.0)]
    pub approach_distance: f32,
    /// How far it withdraws when a charge is spent, in blocks.
    #[json(default = [8.0, 8.0])]
    pub cooldown_distance: Range,
    /// Scales its speed while it withdraws.
    #[json(default = 1.0)]
    pub cooldown_speed_multiplier: f32,
    /// How far it draws off after a pass, in blocks.
    #[json(default = [2.0, 2.0])]
    pub reposition_distance: Range,
    /// Scales its speed while it draws off.
    #[json(default = 1.0)]
    pub reposition_speed_multiplier: f32,
    /// Steers its mount through the charge.
    pub hijack_mount_navigation: bool,
    /// Scales the speeds that the weapon needs to hit.
    #[json(default = 1.0)]
    pub weapon_min_speed_multiplier: f32,
    /// Scales the weapon's reach.
    #[json(default = 1.0)]
    pub weapon_reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    pub track_target: bool,
}
