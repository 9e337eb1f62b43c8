use crate::prelude::*;

/// Events for a shell that opens and shuts, like a shulker's.
#[derive(Debug, Json)]
#[json(component = "minecraft:peek", unsimulated)]
pub struct Peek {
    /// Fired when it opens.
    pub on_open: Trigger,
    /// Fired when it opens with a target.
    pub on_target_open: Trigger,
    /// Fired when it shuts.
    pub on_close: Trigger,
}
