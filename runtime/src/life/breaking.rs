//! Breaking blocks, and the items that they leave.

use crate::prelude::*;

impl Live<'_> {
    /// Breaks a block, which drops its item. Returns whether there was one to break.
    pub(crate) fn destroy_block(&mut self, at: IVec3) -> bool {
        let Some(old) = self.set_block(at, BlockState::AIR) else { return false };
        self.rouse_tenants(at, old, None);
        if let Some(name) = self.drop_of(old) {
            self.drop_named(center_of(at), name, 1);
        }
        true
    }

    /// The name of the item that a broken block leaves. A door or a bed leaves one for both halves.
    pub(super) fn drop_of(&self, state: BlockState) -> Option<&'static str> {
        let blocks = self.terrain.blocks();
        let is_second_half = ["upper_block_bit", "head_piece_bit"]
            .iter()
            .any(|bit| blocks.int(state, bit) == Some(1));
        blocks
            .def(state)
            .drop
            .filter(|_| !is_second_half && self.env.allows(GameRules::DO_TILE_DROPS))
    }

    /// Drops some of the item that a block's facts name, if there is such an item.
    pub(crate) fn drop_named(&mut self, position: DVec3, name: &str, count: u16) {
        let item = self.registry.items.find(name).map(ItemRef::from);
        self.drop_items(position, item.map(|item| item.stack(count)));
    }
}
