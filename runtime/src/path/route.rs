//! A planned way, small enough to live inside its mob.

use crate::prelude::*;

/// A route with more turns than this is cut short, and planned again from where it ends.
const MAX_WAYPOINTS: usize = 14;

/// The places at which a way turns, climbs or passes a door.
#[derive(Clone, Debug, Default, State)]
pub(super) struct Route {
    /// The search found no way to get all the way there.
    pub is_partial: bool,
    /// The last waypoint is only as far as there was room to record.
    pub is_cut: bool,
    len: u8,
    next: u8,
    origin: IVec3,
    waypoints: [Waypoint; MAX_WAYPOINTS],
}

/// A cell of a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub(super) struct Waypoint {
    /// From the route's origin.
    pub offset: [i8; 3],
    /// The height of its floor above the cell's bottom, in sixteenths of a block.
    pub floor: u8,
}

impl Route {
    #[inline]
    pub fn clear(&mut self) {
        (self.len, self.next, self.is_partial, self.is_cut) = (0, 0, false, false);
    }
}
