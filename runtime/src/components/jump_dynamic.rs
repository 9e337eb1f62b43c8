use crate::prelude::*;

/// Lets a skipping mob hop differently when it hurries.
#[derive(Debug, Json)]
#[json(component = "minecraft:jump.dynamic")]
pub struct JumpDynamic {
    /// The hop at an easy pace.
    pub regular_skip_data: Skip,
    /// The hop in a hurry.
    pub fast_skip_data: Skip,
}

/// One style of hop.
#[derive(Debug, Json)]
pub struct Skip {
    /// Ticks that clients animate it for.
    #[json(default = 1)]
    pub animation_duration: i32,
    /// Scales forward speed at take-off.
    #[json(default = 1.0)]
    pub distance_scale: f32,
    /// Upward speed at take-off, in blocks per tick.
    #[json(default = 0.1)]
    pub height: f32,
    /// Ticks of rest before the next hop.
    #[json(default = 30)]
    pub jump_delay: i32,
}
