use crate::prelude::*;

/// Fires events for as long as their filters pass.
#[derive(Debug, Json)]
#[json(component = "minecraft:environment_sensor", unsimulated, shorthand = "triggers")]
pub struct EnvironmentSensor {
    /// Each is tried every tick.
    pub triggers: &'static [Trigger],
}
