use crate::prelude::*;

/// Asks the host to keep the chunks around the entity ticking.
#[derive(Debug, Json)]
#[json(component = "minecraft:tick_world", informs)]
pub struct TickWorld {
    /// How far, in chunks.
    #[json(default = 2, min = 2, max = 6)]
    pub radius: i32,
    /// It stays with no player near.
    #[json(default = true)]
    pub never_despawn: bool,
    /// Otherwise it goes when every player is this many blocks away.
    #[json(default = 128.0, min = 128.0)]
    pub distance_to_players: f32,
}
