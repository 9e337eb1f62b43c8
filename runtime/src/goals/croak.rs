use crate::prelude::*;

/// Stops to croak now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.croak", unsimulated)]
pub struct Croak {
    /// Seconds between croaks.
    #[json(default = [10.0, 20.0])]
    pub interval: Range,
    /// How long it lasts, in seconds.
    #[json(default = [4.5, 4.5])]
    pub duration: Range,
    /// Must pass for the goal to run.
    pub filters: Filter,
}
