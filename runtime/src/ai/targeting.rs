//! Picking, keeping and forgetting a target.

use crate::prelude::*;

/// How a mob looks for a target, and when it gives one up.
#[derive(Debug, Json)]
pub struct TargetSearch {
    /// Who may be picked.
    pub entity_types: &'static [EntityMatch],
    /// How far it looks and pursues, in blocks. `minecraft:follow_range` overrides it; with
    /// neither, each entry's `max_dist` decides.
    pub within_radius: f32,
    /// How far it looks up and down, in blocks; negative is as far as sideways.
    #[json(default = -1.0)]
    pub target_search_height: f32,
    /// Ticks between searches.
    #[json(default = 10)]
    pub scan_interval: i32,
    /// Seconds between searches; when above 0 it replaces `scan_interval`.
    pub attack_interval: Range,
    /// Keeps searching, and switches to a better target.
    pub reselect_targets: bool,
    /// Picks only what is in sight.
    pub must_see: bool,
    /// Seconds out of sight after which the target is forgotten.
    #[json(default = 3.0)]
    pub must_see_forget_duration: f32,
    /// Picks only what it can walk up to.
    pub must_reach: bool,
    /// Seconds for which it keeps a target that no longer qualifies.
    pub persist_time: f32,
    /// May pick its own owner.
    #[json(alias = "hurt_owner")]
    pub attack_owner: bool,
    /// Going after a player protects the mob from despawning.
    pub set_persistent: bool,
    /// Chance that a find is taken up, from 0 to 1.
    #[json(default = 1.0)]
    pub target_acquisition_probability: f32,
    /// Scales `max_dist` for those who sneak.
    #[json(default = 0.8)]
    pub target_sneak_visibility_multiplier: f32,
    /// Scales `max_dist` for the invisible, along with the share of armor they wear.
    #[json(default = 0.7)]
    pub target_invisible_multiplier: f32,
}
