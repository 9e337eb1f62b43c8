use crate::prelude::*;

/// Plays tag with others.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.play", unsimulated)]
pub struct Play {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The gap it keeps when chasing, in blocks.
    #[json(default = 2.0)]
    pub follow_distance: f32,
    /// How far it looks for playmates along each axis, in blocks.
    #[json(default = [6.0, 3.0, 6.0])]
    pub friend_search_area: Vec3,
    /// Whom it plays with.
    pub friend_types: &'static [EntityMatch],
    /// Longest game, in seconds.
    #[json(default = 50.0)]
    pub max_play_duration_seconds: f32,
    /// How far up or down it dashes, in blocks.
    #[json(default = 3)]
    pub random_pos_search_height: i32,
    /// How far sideways it dashes, in blocks.
    #[json(default = 16)]
    pub random_pos_search_range: i32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.0025)]
    pub chance_to_start: f32,
}
