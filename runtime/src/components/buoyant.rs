use crate::prelude::*;

/// Makes the entity float on liquids, like a boat.
#[derive(Debug, Json)]
#[json(component = "minecraft:buoyant", unsimulated)]
pub struct Buoyant {
    /// The liquids.
    pub liquid_blocks: &'static [BlockMatch],
    /// How high it rides: 0 sinks.
    #[json(default = 1.0)]
    pub base_buoyancy: f32,
    /// This component also makes it fall.
    #[json(default = true)]
    pub apply_gravity: bool,
    /// How it moves on the surface.
    pub movement_type: SurfaceMotion,
    /// Odds of a large wave, from 0 to 1.
    #[json(default = 0.03)]
    pub big_wave_probability: f32,
    /// How much faster such a wave is.
    #[json(default = 10.0)]
    pub big_wave_speed: f32,
    /// It can step up onto the shore.
    pub can_auto_step_from_liquid: bool,
    /// The downward tug when it loses this component.
    pub drag_down_on_buoyancy_removed: f32,
}

/// How a floating entity moves up and down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum SurfaceMotion {
    /// With the waves.
    #[json(boolean = true)]
    Waves,
    /// In a steady bob.
    Bobbing,
    /// Not at all.
    #[json(boolean = false)]
    None,
}
