use crate::prelude::*;

/// Plans routes through the air.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.fly")]
pub struct NavigationFly {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
