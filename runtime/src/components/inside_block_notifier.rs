use crate::prelude::*;

/// Fires events as the entity enters and leaves certain blocks.
#[derive(Debug, Json)]
#[json(component = "minecraft:inside_block_notifier", unsimulated)]
pub struct InsideBlockNotifier {
    /// The blocks and their events.
    pub block_list: &'static [WatchedBlock],
}

/// A block that an entity notices being in.
#[derive(Debug, Json)]
pub struct WatchedBlock {
    /// The block.
    #[json(required)]
    pub block: BlockMatch,
    /// Fired on the way in.
    pub entered_block_event: Trigger,
    /// Fired on the way out.
    pub exited_block_event: Trigger,
}
