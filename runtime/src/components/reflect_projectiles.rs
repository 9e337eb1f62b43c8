use crate::prelude::*;

/// Turns projectiles away from the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:reflect_projectiles")]
pub struct ReflectProjectiles {
    /// Which types.
    pub reflected_projectiles: &'static [EntityRef],
    /// Degrees that they are turned sideways.
    pub azimuth_angle: Molang,
    /// Degrees that they are turned upward.
    pub elevation_angle: Molang,
    /// Scales their speed.
    #[json(default = 1.0)]
    pub reflection_scale: Molang,
    /// Played each time.
    #[json(default = "reflect")]
    pub reflection_sound: &'static str,
}
