use crate::prelude::*;

/// Keeps a score of anger at each entity that bothers the mob, like a warden.
#[derive(Debug, Json)]
#[json(component = "minecraft:anger_level", unsimulated)]
pub struct AngerLevel {
    /// Who can bother it.
    pub nuisance_filter: Filter,
    /// Points for one disturbance.
    pub default_annoyingness: i32,
    /// Points for a disturbance by a projectile.
    pub default_projectile_annoyingness: i32,
    /// The highest score.
    #[json(default = 100)]
    pub max_anger: i32,
    /// The score at which it turns hostile.
    #[json(default = 80)]
    pub angry_threshold: i32,
    /// Extra points given as it does.
    #[json(default = 20)]
    pub angry_boost: i32,
    /// Seconds for each score to lose a point.
    #[json(default = 1.0)]
    pub anger_decrement_interval: f32,
    /// It drops a target whose score sinks under the threshold.
    #[json(default = true)]
    pub remove_targets_below_angry_threshold: bool,
    /// Sounds for a rising score; the first that applies is played.
    pub on_increase_sounds: &'static [AngerSound],
}

/// A sound of rising anger.
#[derive(Debug, Json)]
pub struct AngerSound {
    /// When it applies.
    pub condition: Molang,
    /// The sound.
    pub sound: &'static str,
}
