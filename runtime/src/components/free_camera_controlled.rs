use crate::prelude::*;

/// A rider steers the mount in three dimensions by looking.
#[derive(Debug, Json)]
#[json(component = "minecraft:free_camera_controlled", unsimulated)]
pub struct FreeCameraControlled {
    /// Scales sideways speed.
    #[json(default = 0.4)]
    pub strafe_speed_modifier: f32,
    /// Scales speed in reverse.
    #[json(default = 0.5)]
    pub backwards_movement_modifier: f32,
}
