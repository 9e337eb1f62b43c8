use crate::prelude::*;

/// Blows the entity up when its fuse runs out.
#[derive(Debug, Json)]
#[json(component = "minecraft:explode", unsimulated)]
pub struct Explode {
    /// Seconds that the fuse burns.
    pub fuse_length: Range,
    /// The fuse starts as soon as this component is added.
    pub fuse_lit: bool,
    /// Size of the blast; it hurts out to twice this many blocks.
    #[json(default = 3.0)]
    pub power: f32,
    /// Scales damage to entities.
    #[json(default = 1.0)]
    pub damage_scaling: f32,
    /// Scales the push on entities.
    #[json(default = 1.0)]
    pub knockback_scaling: f32,
    /// Those thrown land unhurt.
    pub negates_fall_damage: bool,
    /// Blocks are destroyed.
    #[json(default = true)]
    pub breaks_blocks: bool,
    /// Only while `mobgriefing` is on.
    pub destroy_affected_by_griefing: bool,
    /// No block counts as tougher than this.
    #[json(default = 3.4e38)]
    pub max_resistance: f32,
    /// Water does not smother the blast.
    pub allow_underwater: bool,
    /// Leaves fires behind.
    pub causes_fire: bool,
    /// Only while `mobgriefing` is on.
    pub fire_affected_by_griefing: bool,
    /// Works doors, levers and buttons.
    pub toggles_blocks: bool,
    /// How the blast looks.
    pub particle_effect: ExplosionParticle,
    /// How it sounds.
    #[json(default = "explode")]
    pub sound_effect: &'static str,
}

/// The look of a blast.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum ExplosionParticle {
    /// Smoke.
    Explosion,
    /// A player's wind charge.
    WindBurst,
    /// A breeze's wind charge.
    BreezeWindBurst,
}
