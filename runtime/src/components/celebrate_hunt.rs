use crate::prelude::*;

/// Makes the mob celebrate when its target dies.
#[derive(Debug, Json)]
#[json(component = "minecraft:celebrate_hunt", unsimulated)]
pub struct CelebrateHunt {
    /// Which kills are worth it.
    #[json(alias = "celeberation_targets")]
    pub celebration_targets: Filter,
    /// Seconds of celebration.
    #[json(default = 4)]
    pub duration: i32,
    /// Neighbours join in.
    #[json(default = true)]
    pub broadcast: bool,
    /// How near they must be, in blocks.
    #[json(default = 16.0)]
    pub radius: f32,
    /// Played now and then meanwhile.
    pub celebrate_sound: Option<&'static str>,
    /// Seconds between those sounds.
    pub sound_interval: Range,
}
