use crate::prelude::*;

/// Rewards whoever finishes off this mob's target with Regeneration, and cures their Mining
/// Fatigue.
#[derive(Debug, Json)]
#[json(component = "minecraft:combat_regeneration", unsimulated)]
pub struct CombatRegeneration {
    /// Seconds of Regeneration.
    #[json(default = 5.0)]
    pub regeneration_duration: EffectSeconds,
    /// The mob itself can earn it.
    pub apply_to_self: bool,
    /// Mobs of its family can earn it.
    pub apply_to_family: bool,
}
