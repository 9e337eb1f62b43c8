//! Handing over collected items.

use crate::prelude::*;

/// How a mob hands over what it has collected.
#[derive(Debug, Json)]
pub struct Delivery {
    /// Scales the mob's movement speed on the way.
    #[json(default = 1.0)]
    pub run_speed: f32,
    /// Speed of a thrown item, in blocks per tick.
    #[json(default = 0.2)]
    pub throw_force: f32,
    /// Scales the upward part of the throw.
    #[json(default = 1.5)]
    pub vertical_throw_mul: f32,
    /// Played with each throw.
    #[json(default = "item_thrown")]
    pub throw_sound: &'static str,
    /// Fired with each throw.
    pub on_item_throw: &'static [Trigger],
}
