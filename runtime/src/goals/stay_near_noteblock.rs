use crate::prelude::*;

/// Lingers by a note block that it has heard.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stay_near_noteblock", unsimulated)]
pub struct StayNearNoteblock {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed: f32,
    /// Seconds for which a note keeps its interest.
    #[json(default = 30.0)]
    pub listen_time: f32,
    /// Sets off when farther than this, in blocks.
    #[json(default = 10.0)]
    pub start_distance: f32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}
