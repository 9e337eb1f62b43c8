use crate::prelude::*;

/// Lets players recolour the entity with dye.
#[derive(Debug, Json)]
#[json(component = "minecraft:is_dyeable", unsimulated)]
pub struct IsDyeable {
    /// Label of the touch button.
    pub interact_text: Option<&'static str>,
}
