use crate::prelude::*;

/// Clients show a boss bar for the entity.
#[derive(Debug, Json)]
#[json(component = "minecraft:boss", informs)]
pub struct Boss {
    /// The bar's title.
    pub name: Option<&'static str>,
    /// Players this near see it, in blocks.
    #[json(default = 55)]
    pub hud_range: i32,
    /// Their sky dims too.
    pub should_darken_sky: bool,
}
