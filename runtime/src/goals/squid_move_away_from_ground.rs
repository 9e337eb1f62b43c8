use crate::prelude::*;

/// Rises off the sea floor.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_move_away_from_ground", unsimulated)]
pub struct SquidMoveAwayFromGround;
