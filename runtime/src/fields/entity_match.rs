use crate::prelude::*;

/// One entry of `entity_types`: which entities a goal picks, and how it treats them.
#[derive(Debug, Json)]
pub struct EntityMatch {
    /// Tests the candidate, as `other`.
    pub filters: Filter,
    /// How far away a candidate counts, in blocks.
    #[json(default = 16.0)]
    pub max_dist: f32,
    /// How far above or below a candidate counts, in blocks; negative for no limit.
    #[json(default = -1.0)]
    pub max_height: f32,
    /// How far the mob runs from a candidate that it avoids, in blocks.
    #[json(default = 10.0)]
    pub max_flee: f32,
    /// Whether the candidate must be in sight. If left out, the goal's own setting applies.
    pub must_see: Option<bool>,
    /// Seconds out of sight after which it is forgotten. If left out, the goal's setting applies.
    pub must_see_forget_duration: Option<f32>,
    /// Keeps testing `filters` after the pick, and lets go when they fail.
    pub reevaluate_description: bool,
    /// Seconds before this entry can pick again.
    pub cooldown: f32,
    /// Ranks the entries of a prioritized goal; lower wins.
    pub priority: i32,
    /// Counts the candidate only while its kind outnumbers the mob's.
    pub check_if_outnumbered: bool,
    /// Scales the mob's speed when the candidate is far.
    #[json(default = 1.0)]
    pub walk_speed_multiplier: f32,
    /// Scales the mob's speed when the candidate is close.
    #[json(default = 1.0)]
    pub sprint_speed_multiplier: f32,
}
