//! What the village goals share.

use crate::prelude::*;

/// A stint at a job site.
#[derive(Debug, Json)]
pub struct WorkShift {
    /// Scales the mob's movement speed.
    #[json(default = 0.5)]
    pub speed_multiplier: f32,
    /// Ticks spent at the site.
    pub active_time: i32,
    /// Ticks before the next stint.
    pub goal_cooldown: i32,
    /// Works at a site that is open to the rain.
    pub can_work_in_rain: bool,
    /// Rain does not end a stint with at most this many ticks left.
    #[json(default = -1)]
    pub work_in_rain_tolerance: i32,
    /// Fired on reaching the site.
    pub on_arrival: Trigger,
}

/// A walk to a village.
#[derive(Debug, Json)]
pub struct VillageTrip {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far away a village may be, in blocks; 0 is any distance.
    pub search_range: i32,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Seconds before it may start again.
    #[json(default = 8.0)]
    pub cooldown_time: f32,
}

/// A kind of site that villagers claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum PoiType {
    /// A place to sleep.
    Bed,
    /// A bell.
    MeetingArea,
    /// A work station.
    Jobsite,
}
