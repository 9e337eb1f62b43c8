use crate::prelude::*;

/// What happens when a shield stops the mob's blow.
#[derive(Debug, Json)]
#[json(component = "minecraft:ravager_blocked", unsimulated)]
pub struct RavagerBlocked {
    /// How hard the blocker is pushed.
    #[json(default = 3.0)]
    pub knockback_strength: f32,
    /// One of these is drawn.
    pub reaction_choices: &'static [BlockedReaction],
}

/// A reaction to a blocked blow.
#[derive(Debug, Json)]
pub struct BlockedReaction {
    /// Its share of the draws.
    #[json(default = 1)]
    pub weight: i32,
    /// What is fired.
    pub value: Trigger,
}
