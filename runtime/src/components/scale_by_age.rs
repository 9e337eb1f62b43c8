use crate::prelude::*;

/// Resizes a baby steadily as it grows.
#[derive(Debug, Json)]
#[json(component = "minecraft:scale_by_age", unsimulated)]
pub struct ScaleByAge {
    /// The factor at birth.
    #[json(default = 1.0)]
    pub start_scale: f32,
    /// The factor on growing up.
    #[json(default = 1.0)]
    pub end_scale: f32,
}
