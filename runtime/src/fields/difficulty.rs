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

impl Difficulty {
    /// The difficulty with this name, in any letter case.
    pub fn find(name: &str) -> Result<Self, UnknownName> {
        let named = [
            ("peaceful", Self::Peaceful),
            ("easy", Self::Easy),
            ("normal", Self::Normal),
            ("hard", Self::Hard),
        ];
        let found = named.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found
            .map(|it| it.1)
            .ok_or_else(|| UnknownName::new("difficulty", name, named.map(|it| it.0)))
    }
}
