//! A planned way, small enough to live inside its mob.

use crate::prelude::*;
use crate::state::{Loaded, Loading, Saving, Tag};

/// A route with more turns than this is cut short, and planned again from where it ends.
const MAX_WAYPOINTS: usize = 15;

/// The cells at which a way starts, turns, climbs and ends. One without any leads straight to the
/// destination.
#[derive(Clone, Debug, Default, State)]
pub(super) struct Route {
    /// The search found no way to get all the way there.
    pub is_partial: bool,
    /// There is more to plan from the last waypoint.
    pub is_cut: bool,
    /// How many waypoints lie ahead.
    ahead: u8,
    origin: IVec3,
    /// From the end backward, so that the one just passed is at `ahead`.
    waypoints: [Waypoint; MAX_WAYPOINTS],
}

/// A cell of a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Waypoint {
    /// From the route's origin.
    pub offset: [i8; 3],
    /// The height of its floor above the cell's bottom, in sixteenths of a block.
    pub floor: u8,
}

impl Waypoint {
    #[inline]
    fn point(self) -> Vec3 {
        let [x, y, z] = self.offset.map(f32::from);
        Vec3::new(x, y + f32::from(self.floor) / 16.0, z)
    }

    fn step_to(self, next: Self) -> [i8; 3] {
        std::array::from_fn(|axis| next.offset[axis] - self.offset[axis])
    }
}

/// Its four bytes as one number, since routes would otherwise be most of a save.
impl State for Waypoint {
    fn to_tag(&self, cx: &Saving) -> Tag {
        let [x, y, z] = self.offset.map(i8::cast_unsigned);
        u32::from_le_bytes([x, y, z, self.floor]).to_tag(cx)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        let [x, y, z, floor] = u32::from_tag(tag, cx)?.to_le_bytes();
        Ok(Self { offset: [x, y, z].map(u8::cast_signed), floor })
    }

    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Route {
    /// Whether one that was read from a save can be followed.
    pub(super) fn is_sound(&self) -> bool {
        usize::from(self.ahead) < MAX_WAYPOINTS
    }

    /// The route of a mob that cannot move at all.
    pub(super) fn nowhere() -> Self {
        Self { is_partial: true, ..Self::default() }
    }

    /// Keeps the turns of a way whose cells come from its end back to its start.
    pub(super) fn from_end(origin: IVec3, cells: impl Iterator<Item = Waypoint>) -> Self {
        let mut route = Self { origin, ..Self::default() };
        let (mut count, mut last_step) = (0, None);
        let mut cells = cells.peekable();
        while let Some(cell) = cells.next() {
            let step = cells.peek().map(|&earlier| earlier.step_to(cell));
            if step != last_step || count == 0 {
                route.waypoints[count % MAX_WAYPOINTS] = cell;
                count += 1;
            }
            last_step = step;
        }
        if count > MAX_WAYPOINTS {
            route.waypoints.rotate_left(count % MAX_WAYPOINTS);
            route.is_cut = true;
        }
        route.ahead = count.clamp(1, MAX_WAYPOINTS) as u8 - 1;
        route
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        (self.ahead, self.is_partial, self.is_cut) = (0, false, false);
    }

    /// The cell that [`Route::leg`] measures from.
    #[inline]
    pub(super) fn origin(&self) -> IVec3 {
        self.origin
    }

    /// The waypoint last passed, and the next.
    #[inline]
    pub(super) fn leg(&self) -> Option<(Vec3, Vec3)> {
        let next = usize::from(self.ahead).checked_sub(1)?;
        Some((self.waypoints.get(next + 1)?.point(), self.waypoints[next].point()))
    }

    /// The waypoints that lie ahead, nearest first, from the origin.
    pub(super) fn remaining(&self) -> impl Iterator<Item = Vec3> {
        self.waypoints[..usize::from(self.ahead)].iter().rev().map(|waypoint| waypoint.point())
    }

    #[inline]
    pub(super) fn pass_waypoint(&mut self) {
        self.ahead -= 1;
    }
}
