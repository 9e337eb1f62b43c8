//! Whether a mob can simply make for its destination, which spares it a search.

use glam::{DVec2, Vec3Swizzles};

use super::cells::{Cell, Footing, Ways};
use crate::motion::floor;
use crate::prelude::*;

/// Longer ways are left to the search, which has a budget.
const MAX_DISTANCE: f64 = 32.0;

impl Ways<'_> {
    pub(super) fn is_straight(&mut self, mob: &Entity, to: DVec3) -> bool {
        let from = mob.position();
        if from.distance_squared(to) > MAX_DISTANCE * MAX_DISTANCE
            || self.abilities.prefers_floors()
        {
            return false;
        }
        let half_width = f64::from(mob.body.size.x.min(self.abilities.width as f32)) * 0.5 - 0.01;
        if mob.loadout.motion.cruises(mob.status) {
            return self.is_open_between(from, to, half_width);
        }
        let feet = block_of(from);
        let plain = Cell {
            footing: Footing::Floor,
            floor: ((from.y - f64::from(feet.y)) * 16.0) as u8,
            cost: 0,
        };
        let mut is_plain = |x, z| self.column(IVec3::new(x, feet.y, z)).is(plain);
        (-0.1..1.0).contains(&(to.y - from.y))
            && all_swept(from.xz(), to.xz(), half_width, &mut is_plain)
    }

    /// Tests the sweep of each layer of cells that the line passes through.
    fn is_open_between(&mut self, from: DVec3, to: DVec3, half_width: f64) -> bool {
        let (low, high) = if from.y <= to.y { (from, to) } else { (to, from) };
        // A body between two layers reaches into the cells of both.
        let slack = f64::from(-self.abilities.height_sixteenths & 15) / 16.0;
        let at_height = |y: f64, level: f64| {
            let share = if high.y - low.y < 1e-3 { level } else { (y - low.y) / (high.y - low.y) };
            low.xz().lerp(high.xz(), share.clamp(0.0, 1.0))
        };
        (floor(low.y)..=floor(high.y + 0.999 - slack)).all(|y| {
            let (first, last) =
                (at_height(f64::from(y - 1) + slack, 0.0), at_height(f64::from(y + 1), 1.0));
            all_swept(first, last, half_width, &mut |x, z| {
                let cell = self.column(IVec3::new(x, y, z));
                cell.footing == Footing::Afloat && cell.cost == 0
            })
        })
    }
}

/// Whether every column passes that a square crosses between two points on the ground plane.
fn all_swept(
    from: DVec2,
    to: DVec2,
    half_width: f64,
    passes: &mut impl FnMut(i32, i32) -> bool,
) -> bool {
    let (west, east) = if from.x <= to.x { (from, to) } else { (to, from) };
    let span = east - west;
    let z_at = |x: f64, upright: f64| {
        west.y
            + span.y * if span.x < 1e-6 { upright } else { ((x - west.x) / span.x).clamp(0.0, 1.0) }
    };
    (floor(west.x - half_width)..floor(east.x + half_width) + 1).all(|x| {
        let (enters, leaves) =
            (z_at(f64::from(x) - half_width, 0.0), z_at(f64::from(x + 1) + half_width, 1.0));
        (floor(enters.min(leaves) - half_width)..floor(enters.max(leaves) + half_width) + 1)
            .all(|z| passes(x, z))
    })
}
