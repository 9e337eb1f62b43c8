use crate::prelude::*;

/// Makes the entity a balloon that lifts what it is tied to.
#[derive(Debug, Json)]
#[json(component = "minecraft:balloon", unsimulated)]
pub struct Balloon {
    /// Its pull along each axis.
    pub lift_force: Option<Vec3>,
}
