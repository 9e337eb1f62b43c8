use crate::prelude::*;

/// How loud clients play the entity's sounds.
#[derive(Debug, Json)]
#[json(component = "minecraft:sound_volume", informs, shorthand = "value")]
pub struct SoundVolume {
    /// 1 is the usual.
    #[json(default = 1.0)]
    pub value: f32,
}
