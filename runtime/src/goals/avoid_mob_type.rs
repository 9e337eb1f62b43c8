use crate::prelude::*;

/// Runs from certain entities.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.avoid_mob_type", unsimulated)]
pub struct AvoidMobType {
    /// Whom it fears.
    pub entity_types: &'static [EntityMatch],
    /// How near a threat may come, in blocks, unless its entry says otherwise.
    #[json(default = 3.0)]
    pub max_dist: f32,
    /// Stops once this far away, in blocks.
    #[json(default = 10.0)]
    pub max_flee: f32,
    /// How far sideways it runs in one go, in blocks.
    #[json(default = 16)]
    pub avoid_target_xz: i32,
    /// How far up or down it runs in one go, in blocks.
    #[json(default = 7)]
    pub avoid_target_y: i32,
    /// Also runs from threats that it cannot see.
    pub ignore_visibility: bool,
    /// Sprints while the threat is nearer than this, in blocks.
    #[json(default = 7.0)]
    pub sprint_distance: f32,
    /// Scales its speed while it sprints.
    #[json(default = 1.0)]
    pub sprint_speed_multiplier: f32,
    /// Scales its speed otherwise.
    #[json(default = 1.0)]
    pub walk_speed_multiplier: f32,
    /// Scales its speed along a river.
    #[json(default = 0.75)]
    pub river_speed_multiplier: f32,
    /// Chance of fleeing per point of the threat's `minecraft:strength`.
    #[json(default = 1.0)]
    pub probability_per_strength: f32,
    /// Drops its own target when it flees.
    pub remove_target: bool,
    /// Played while it flees.
    pub avoid_mob_sound: Option<&'static str>,
    /// Fired once it has got away.
    pub on_escape_event: Trigger,
    /// Seconds between sounds.
    #[json(default = [3.0, 8.0])]
    pub sound_interval: Range,
}
