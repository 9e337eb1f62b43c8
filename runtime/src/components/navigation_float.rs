use crate::prelude::*;

/// Plans routes as straight drifts through the air.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.float")]
pub struct NavigationFloat {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
