use crate::prelude::*;

/// How an entity came about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum SpawnMethod {
    /// Naturally.
    Spawned,
    /// From a parent.
    Born,
    /// By a spell or a command.
    Summoned,
}

impl SpawnMethod {
    pub(crate) fn cause(self) -> SpawnCause {
        match self {
            Self::Spawned => SpawnCause::ByEntity,
            Self::Born => SpawnCause::Born,
            Self::Summoned => SpawnCause::Summoned,
        }
    }
}
