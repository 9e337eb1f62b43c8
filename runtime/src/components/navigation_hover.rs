use crate::prelude::*;

/// Plans routes through the air, staying aloft between them.
#[derive(Debug, Json)]
#[json(component = "minecraft:navigation.hover")]
pub struct NavigationHover {
    /// Where routes may lead.
    #[json(flatten)]
    pub navigation: Navigation,
}
