use crate::ai::TargetSearch;
use crate::prelude::*;

/// Targets whoever hurts someone it trusts.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.defend_trusted_target", unsimulated)]
pub struct DefendTrustedTarget {
    /// How a mob looks for a target, and when it gives one up.
    #[json(flatten)]
    pub search: TargetSearch,
    /// Played now and then while it defends.
    pub aggro_sound: Option<&'static str>,
    /// Chance per tick of that sound.
    #[json(default = 0.05)]
    pub sound_chance: f32,
    /// Fired when it takes up the fight.
    pub on_defend_start: Trigger,
}
