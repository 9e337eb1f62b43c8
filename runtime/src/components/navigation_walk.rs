use crate::prelude::*;

/// Plans routes over the ground.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.walk")]
pub struct NavigationWalk {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
