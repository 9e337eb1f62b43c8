use crate::prelude::*;

/// Destroys blocks that the entity runs into.
#[derive(Debug, Json)]
#[json(component = "minecraft:break_blocks", unsimulated)]
pub struct BreakBlocks {
    /// Which ones.
    pub breakable_blocks: &'static [BlockMatch],
}
