use crate::prelude::*;

/// The world's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Json, State)]
pub enum Difficulty {
    /// Mobs do not hurt players.
    #[json(code = 0)]
    Peaceful,
    /// Mobs deal about half damage to players.
    #[json(code = 1)]
    Easy,
    /// Mobs deal the damage that their files give.
    #[json(code = 2)]
    Normal,
    /// Mobs deal one and a half times the damage to players.
    #[json(code = 3)]
    Hard,
}
