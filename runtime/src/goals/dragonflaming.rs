use crate::prelude::*;

/// While perched, roars and breathes a harmful cloud.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonflaming", unsimulated)]
pub struct Dragonflaming {
    /// Seconds that a breath lasts.
    #[json(default = 0.5)]
    pub flame_time: f32,
    /// Breaths before it takes off.
    #[json(default = 4)]
    pub ground_flame_count: i32,
    /// Seconds of roaring before a breath.
    #[json(default = 2.0)]
    pub roar_time: f32,
    /// The cloud's colour, in hexadecimal.
    #[json(default = "#DC00EF")]
    pub smoke_color: &'static str,
    /// The cloud's radius, in blocks.
    #[json(default = 5.0)]
    pub smoke_radius: f32,
    /// Seconds that the cloud lingers.
    #[json(default = 10.0)]
    pub smoke_time: f32,
    /// Seconds before it may start again.
    #[json(default = 10.0)]
    pub cooldown_time: f32,
}
