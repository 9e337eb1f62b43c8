use crate::prelude::*;

/// Chats with a neighbour at the village bell.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.mingle", unsimulated)]
pub struct Mingle {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The gap between the two, in blocks.
    #[json(default = 2.0)]
    pub mingle_distance: f32,
    /// Whom it chats with.
    pub mingle_partner_type: Option<EntityRef>,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
}
