use crate::prelude::*;

/// Once tamed, obeys the player who rides it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.player_ride_tamed", unsimulated)]
pub struct PlayerRideTamed;
