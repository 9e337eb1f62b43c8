use crate::prelude::*;

/// An entity to create, written `type` or `type<event>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EntityRef {
    /// Its type; none if the pack named none, or one that no pack defines.
    pub entity: Option<EntityTypeId>,
    /// The event that it starts with, in place of the usual one.
    pub event: Option<EventId>,
}

impl From<EntityTypeId> for EntityRef {
    fn from(entity: EntityTypeId) -> Self {
        Self { entity: Some(entity), event: None }
    }
}
