//! Things between blocks and entities: falling blocks, leash knots, paintings, stands and statues.

mod falling;
mod knot;
mod painting;
mod stand;
mod statue;

pub(crate) use falling::Fall;
pub use painting::Motif;

use crate::prelude::*;

/// One tick of an entity that is a [`Quirks::OBJECT`].
pub(crate) fn attend(cx: &mut MobCx<'_>) {
    let quirks = cx.me.loadout.quirks;
    if quirks.contains(Quirks::FALLING_BLOCK) {
        falling::plummet(cx);
    } else if quirks.contains(Quirks::KNOT) {
        knot::hold(cx);
    } else {
        painting::hang(cx);
    }
}

impl Live<'_> {
    /// A player uses the main hand on a block, whose touched side faces along `face`. That ties the
    /// mobs which the player leads to a fence, hangs a painting, or scrapes a copper golem's statue.
    /// Returns whether anything happened.
    pub fn use_on_block(&mut self, player: EntityId, at: IVec3, face: IVec3) -> bool {
        let can_use = |it: &Entity| it.is(Status::PLAYER) && !it.is(Status::SPECTATOR);
        if !self.entity(player).is_some_and(can_use) || !is_in_world(at.as_dvec3()) {
            return false;
        }
        self.tie_to_fence(player, at).is_some()
            || !self[player].is(Status::ADVENTURE)
                && (self.hang_painting(player, at, face).is_some()
                    || self.scrape_statue(player, at).is_some())
    }
}
