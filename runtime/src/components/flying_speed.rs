use crate::prelude::*;

/// Base speed in flight.
#[derive(Debug, Json)]
#[json(component = "minecraft:flying_speed", shorthand = "value")]
pub struct FlyingSpeed {
    /// The speed.
    #[json(default = 0.02)]
    pub value: f32,
}
