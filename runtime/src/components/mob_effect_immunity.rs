use crate::prelude::*;

/// Effects that do not take hold on the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:mob_effect_immunity")]
pub struct MobEffectImmunity {
    /// The effects.
    pub mob_effects: &'static [Effect],
}
