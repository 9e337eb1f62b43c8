use crate::prelude::*;

/// Makes mobs of one type move as a shoal. Distances are in blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:flocking", unsimulated)]
pub struct Flocking {
    /// The shoal keeps to water.
    pub in_water: bool,
    /// Only mobs of the same variant join.
    pub match_variants: bool,
    /// How near a mob must be to join.
    pub influence_radius: f32,
    /// The smallest cap on a shoal's size.
    pub low_flock_limit: i32,
    /// The largest such cap.
    pub high_flock_limit: i32,
    /// Odds that a mob never joins, from 0 to 1.
    pub loner_chance: f32,
    /// Members steer for the middle of the shoal.
    pub use_center_of_mass: bool,
    /// How strongly a member's own goal steers it.
    pub goal_weight: f32,
    /// How strongly members draw together.
    #[json(default = 1.0)]
    pub cohesion_weight: f32,
    /// They start to when farther apart than this.
    #[json(default = 1.0)]
    pub cohesion_threshold: f32,
    /// They stop when nearer than this.
    #[json(name = "innner_cohesion_threshold", alias = "inner_cohesion_threshold")]
    pub inner_cohesion_threshold: f32,
    /// How strongly members keep apart.
    #[json(default = 1.0)]
    pub separation_weight: f32,
    /// They start to when nearer than this.
    #[json(default = 2.0)]
    pub separation_threshold: f32,
    /// How strongly they shun blocks.
    pub block_weight: f32,
    /// They start to when nearer than this.
    pub block_distance: f32,
    /// How strongly one that breaks the surface is turned back.
    pub breach_influence: f32,
    /// The lowest that they go above the floor.
    pub min_height: f32,
    /// The highest that they go.
    pub max_height: f32,
}
