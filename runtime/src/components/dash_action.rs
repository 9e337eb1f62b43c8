use crate::prelude::*;

/// Lets a rider make the mount lunge forward.
#[derive(Debug, Json)]
#[json(component = "minecraft:dash_action", unsimulated)]
pub struct DashAction {
    /// Seconds between dashes.
    #[json(default = 1.0)]
    pub cooldown_time: f32,
    /// The forward push.
    #[json(default = 1.0)]
    pub horizontal_momentum: f32,
    /// The upward push.
    #[json(default = 1.0)]
    pub vertical_momentum: f32,
    /// Whose facing it follows.
    pub direction: DashDirection,
    /// It works under water too.
    pub can_dash_underwater: bool,
}

/// Whose facing a dash follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum DashDirection {
    /// The mount's, staying level.
    Entity,
    /// The rider's, up and down too.
    Passenger,
}
