//! Telling early that a goal is cut off, such as one on top of a wall or inside a pen. A search
//! would only learn that by using up all its steps.

use smallvec::SmallVec;

use super::abilities::Abilities;
use super::cells::{Cell, Footing};
use super::moves::SIDES;
use crate::prelude::*;

/// A goal that this many cells lead to is not in a pocket.
const MAX_CELLS: usize = 56;
/// Goals with a wider radius have too many cells to start from.
const MAX_RADIUS: f32 = 3.0;

/// The cells from which a walker might get to its goal.
struct Pocket<F> {
    cells: SmallVec<[(IVec3, Cell); MAX_CELLS]>,
    look: F,
}

/// Whether a walker can only get to `goal`, or within `radius` of `point`, from a few cells that it
/// has no way to. `look` gives a cell and whether it has a way there, unless that is too far to read.
pub(super) fn is_cut_off(
    abilities: &Abilities,
    goal: IVec3,
    point: Vec3,
    radius: f32,
    look: impl FnMut(IVec3) -> Option<(Cell, bool)>,
) -> bool {
    let mut pocket = Pocket { cells: SmallVec::new(), look };
    let only_walks = !abilities.flies && !abilities.swims;
    only_walks
        && radius <= MAX_RADIUS
        && pocket.seed(goal, point, radius).and_then(|()| pocket.fill(abilities)).is_some()
}

impl<F: FnMut(IVec3) -> Option<(Cell, bool)>> Pocket<F> {
    /// Takes in a cell if the mob can be there and `leads_in` holds. None ends the whole test.
    fn consider(&mut self, at: IVec3, leads_in: impl FnOnce(Cell) -> bool) -> Option<Cell> {
        let (cell, is_reached) = (self.look)(at)?;
        if cell.holds() && leads_in(cell) && self.cells.iter().all(|known| known.0 != at) {
            (!is_reached && self.cells.len() < MAX_CELLS).then(|| self.cells.push((at, cell)))?;
        }
        Some(cell)
    }

    fn seed(&mut self, goal: IVec3, point: Vec3, radius: f32) -> Option<()> {
        self.consider(goal, |_| true)?;
        let is_near = |at: IVec3, floor: f32| {
            (at.as_vec3() + Vec3::Y * floor).distance_squared(point) <= radius * radius
        };
        let corner =
            |by: f32| (point + by).clamp(Vec3::splat(-1e3), Vec3::splat(1e3)).floor().as_ivec3();
        for at in BlockRegion::between(corner(-radius), corner(radius)).positions() {
            if is_near(at, (point.y - at.y as f32).clamp(0.0, 1.0)) {
                self.consider(at, |cell| is_near(at, f32::from(cell.floor) / 16.0))?;
            }
        }
        Some(())
    }

    /// Follows moves backward. Ledges come last, since open ground overflows without them.
    fn fill(&mut self, abilities: &Abilities) -> Option<()> {
        let (mut walked, mut dropped) = (0, 0);
        loop {
            if let Some(&(at, cell)) = self.cells.get(walked) {
                walked += 1;
                let can_rise = |from: Cell, layers: i32| {
                    layers * 16 + i32::from(cell.floor) - i32::from(from.floor)
                        <= abilities.max_rise_sixteenths
                };
                for side in SIDES {
                    if !self.consider(at + side, |from| can_rise(from, 0))?.holds() {
                        self.consider(at + side - IVec3::Y, |from| can_rise(from, 1))?;
                    }
                }
            } else if let Some(&(at, _)) = self.cells.get(dropped) {
                dropped += 1;
                for above in (1..=abilities.max_drop + 1).map(|layers| at + IVec3::Y * layers) {
                    if (self.look)(above)?.0.footing != Footing::Open {
                        break;
                    }
                    SIDES
                        .into_iter()
                        .try_for_each(|side| self.consider(above + side, |_| true).map(drop))?;
                }
            } else {
                return Some(());
            }
        }
    }
}
