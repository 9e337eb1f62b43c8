use crate::prelude::*;

/// Spaces out the footsteps that clients play.
#[derive(Debug, Json)]
#[json(component = "minecraft:movement_sound_distance_offset", informs, shorthand = "value")]
pub struct MovementSoundDistanceOffset {
    /// The distance between them.
    #[json(default = 1.0)]
    pub value: f32,
}
