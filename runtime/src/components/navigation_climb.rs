use crate::prelude::*;

/// Plans routes over the ground and up walls.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.climb")]
pub struct NavigationClimb {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
