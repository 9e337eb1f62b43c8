use crate::prelude::*;

/// Plans routes through water.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.swim")]
pub struct NavigationSwim {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
