use crate::prelude::*;

/// How often clients play the entity's idle sound.
#[derive(Debug, Json)]
#[json(component = "minecraft:ambient_sound_interval", informs)]
pub struct AmbientSoundInterval {
    /// The shortest gap, in seconds.
    #[json(default = 8.0)]
    pub value: f32,
    /// Up to this many seconds are added at random.
    #[json(default = 16.0)]
    pub range: f32,
    /// The sound, when none of `event_names` applies.
    #[json(default = "ambient")]
    pub event_name: &'static str,
    /// Sounds for special cases; the first that applies is played.
    pub event_names: &'static [AmbientSound],
}

/// An idle sound for a special case.
#[derive(Debug, Json)]
pub struct AmbientSound {
    /// When it applies.
    pub condition: Molang,
    /// The sound.
    pub event_name: &'static str,
}
