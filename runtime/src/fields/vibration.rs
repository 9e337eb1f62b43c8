use crate::prelude::*;

/// A disturbance that sculk and listening mobs can sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json, State)]
pub enum Vibration {
    /// Nothing.
    None,
    /// Being interacted with.
    EntityInteract,
    /// Doing something of its own accord.
    EntityAct,
    /// Dying.
    EntityDie,
    /// Being sheared.
    Shear,
}
