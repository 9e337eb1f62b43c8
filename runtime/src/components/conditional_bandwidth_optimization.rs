use crate::prelude::*;

/// How sparingly the host may send the entity's movement to clients.
#[derive(Debug, Json)]
#[json(component = "minecraft:conditional_bandwidth_optimization", informs)]
pub struct ConditionalBandwidthOptimization {
    /// The usual settings.
    pub default_values: Bandwidth,
    /// Settings for special cases.
    pub conditional_values: &'static [ConditionalBandwidth],
}

/// How movement updates thin out with distance.
#[derive(Debug, PartialEq, Json)]
pub struct Bandwidth {
    /// The longest gap between updates, in ticks.
    #[json(default = 10)]
    pub max_dropped_ticks: i32,
    /// Distance at which that gap is reached, in blocks.
    #[json(default = 80.0)]
    pub max_optimized_distance: f32,
    /// Sends hints that let clients fill the gaps.
    pub use_motion_prediction_hints: bool,
}

/// Update settings for a special case.
#[derive(Debug, Json)]
pub struct ConditionalBandwidth {
    /// When they apply.
    pub conditional_values: Filter,
    /// The settings.
    #[json(flatten)]
    pub bandwidth: Bandwidth,
}
