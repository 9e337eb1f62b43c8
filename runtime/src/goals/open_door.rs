use crate::prelude::*;

/// Opens doors on its path. Its navigation must allow paths through them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.open_door", unsimulated)]
pub struct OpenDoor {
    /// Shuts them behind it.
    #[json(default = true)]
    pub close_door_after: bool,
}
