use crate::prelude::*;

/// The tilt that clients give the head at rest.
#[derive(Debug, Json)]
#[json(component = "minecraft:default_look_angle", informs, shorthand = "value")]
pub struct DefaultLookAngle {
    /// Degrees.
    pub value: f32,
}
