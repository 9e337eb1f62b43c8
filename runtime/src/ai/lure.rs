//! Following a held item.

use crate::prelude::*;

/// What draws a mob to a player.
#[derive(Debug, Json)]
pub struct Lure {
    /// Items that attract it when held.
    pub items: &'static [ItemMatch],
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away a held item is noticed, in blocks; 0 means the built-in 10.
    pub within_radius: f32,
    /// Halts when the gap to the player is this small, in blocks.
    #[json(default = 1.5)]
    pub stop_distance: f32,
    /// Loses interest for a while if a nearby player moves suddenly.
    pub can_get_scared: bool,
    /// Also closes the difference in height.
    pub can_tempt_vertically: bool,
    /// Follows even with a rider.
    pub can_tempt_while_ridden: bool,
    /// Played while it follows.
    pub tempt_sound: Option<&'static str>,
    /// Seconds between sounds.
    pub sound_interval: Range,
    /// Fired when it starts to follow.
    pub on_tempt_start: Trigger,
    /// Fired when it stops following.
    pub on_tempt_end: Trigger,
}
