use crate::prelude::*;

/// Makes the mob blink about, like an enderman. Odds run from 0 to 1.
#[derive(Debug, Json)]
#[json(component = "minecraft:teleport", unsimulated)]
pub struct Teleport {
    /// It teleports now and then for no reason.
    #[json(default = true)]
    pub random_teleports: bool,
    /// The shortest gap between those, in seconds.
    pub min_random_teleport_time: f32,
    /// The longest gap, in seconds.
    #[json(default = 20.0)]
    pub max_random_teleport_time: f32,
    /// Size of the box that it lands in, in blocks.
    #[json(default = [32, 16, 32])]
    pub random_teleport_cube: Vec3,
    /// It teleports after a target farther than this, in blocks.
    #[json(default = 16.0)]
    pub target_distance: f32,
    /// Odds of doing so.
    #[json(default = 1.0)]
    pub target_teleport_chance: f32,
    /// Odds of a teleport in daylight.
    #[json(default = 0.01)]
    pub light_teleport_chance: f32,
    /// Odds of one in the dark.
    #[json(default = 0.01)]
    pub dark_teleport_chance: f32,
}
