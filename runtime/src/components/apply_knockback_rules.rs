use crate::prelude::*;

/// Shapes the knockback that this entity's hits deal.
#[derive(Debug, Json)]
#[json(component = "minecraft:apply_knockback_rules")]
pub struct ApplyKnockbackRules {
    /// The first whose filter passes is used.
    pub presets: &'static [KnockbackPreset],
}

/// Knockback for some victims.
#[derive(Debug, Json)]
pub struct KnockbackPreset {
    /// Which victims.
    pub filter: Filter,
    /// Only those wholly under water.
    pub check_if_target_is_immersed_in_water: bool,
    /// The push away.
    #[json(default = 1.0)]
    pub horizontal_power: f32,
    /// The push upward, in blocks per tick.
    #[json(default = 0.4)]
    pub vertical_power: f32,
    /// The victim rises no faster than this, in blocks per tick.
    #[json(default = 0.4)]
    pub vertical_velocity_cap: f32,
    /// The share of its own speed that the victim keeps.
    #[json(default = 0.5, min = 0.0, max = 1.0)]
    pub slowdown_scale: f32,
    /// Harder hits push more.
    pub scale_with_damage: bool,
    /// Which way the push goes.
    pub knockback_mode: KnockbackMode,
    /// How sprinting and enchantments add to it.
    pub extra_knockback_approach: ExtraKnockback,
}

/// The direction of knockback.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum KnockbackMode {
    /// Level, and away from the attacker.
    RelativeHorizontal,
    /// Along the blow.
    HitDirection,
}

/// How bonus knockback is added.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum ExtraKnockback {
    /// As a second, ordinary push.
    ReapplyDefault,
    /// As a fraction of this push.
    MultiplyReduced,
}

impl ApplyKnockbackRules {
    /// The knockback of the first preset that fits this victim.
    pub(crate) fn against(
        &self,
        live: &Live<'_>,
        me: EntityId,
        victim: EntityId,
        damage: Damage,
    ) -> Option<Knockback> {
        let occasion = Occasion { other: Some(victim), ..Occasion::of_damage(damage) };
        let preset =
            self.presets.iter().find(|preset| live.passes(me, preset.filter, &occasion))?;
        Some(Knockback {
            horizontal: preset.horizontal_power,
            vertical: preset.vertical_power,
            vertical_cap: preset.vertical_velocity_cap,
            slowdown: preset.slowdown_scale,
        })
    }
}
