use crate::prelude::*;

/// Plans routes for a mob that may both walk and swim.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.generic")]
pub struct NavigationGeneric {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
