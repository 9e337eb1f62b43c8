use crate::prelude::*;

/// Lets players tie a balloon to the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:balloonable", unsimulated)]
pub struct Balloonable {
    /// How hard it is to lift.
    #[json(default = 1.0)]
    pub mass: f32,
    /// Length at which the string starts to pull, in blocks.
    #[json(default = 2.0)]
    pub soft_distance: f32,
    /// Length at which the string snaps, in blocks.
    #[json(default = 10.0)]
    pub max_distance: f32,
    /// Fired when a balloon is tied on.
    pub on_balloon: Trigger,
    /// Fired when it comes off.
    pub on_unballoon: Trigger,
}
