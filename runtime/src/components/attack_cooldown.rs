use crate::prelude::*;

/// Keeps the mob from taking a target for a time.
#[derive(Debug, Json)]
#[json(component = "minecraft:attack_cooldown", unsimulated)]
pub struct AttackCooldown {
    /// How long, in seconds.
    #[json(default = [0.0, 1.0])]
    pub attack_cooldown_time: Range,
    /// Fired when the time is up.
    pub attack_cooldown_complete_event: Trigger,
}
