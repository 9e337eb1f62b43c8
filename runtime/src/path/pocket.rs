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

/// What the test reads of a search.
pub(super) trait Survey {
    /// A cell and its node, unless that is too far to read.
    fn node_at(&mut self, at: IVec3) -> Option<(Cell, &mut Marks)>;
}

/// What is known of a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    /// The search has a way there.
    pub is_reached: bool,
    is_in_pocket: bool,
}

/// The cells from which a walker might get to its goal.
struct Pocket<'a, S> {
    size: usize,
    /// Those whose sides have yet to be looked at, and those with only the ledges above left.
    unwalked: SmallVec<[(IVec3, Cell); MAX_CELLS]>,
    walked: SmallVec<[IVec3; MAX_CELLS]>,
    survey: &'a mut S,
}

/// Whether a walker can only get to `goal`, or within `radius` of `point`, from a few cells that it
/// has no way to. It can be asked once in a search.
pub(super) fn is_cut_off(
    abilities: &Abilities,
    goal: IVec3,
    point: Vec3,
    radius: f32,
    survey: &mut impl Survey,
) -> bool {
    let mut pocket = Pocket { size: 0, unwalked: SmallVec::new(), walked: SmallVec::new(), survey };
    let only_walks = !abilities.flies && !abilities.swims;
    only_walks
        && radius <= MAX_RADIUS
        && pocket.seed(goal, point, radius).and_then(|()| pocket.fill(abilities)).is_some()
}

impl<S: Survey> Pocket<'_, S> {
    /// Takes in a cell if the mob can be there and `leads_in` holds. None ends the whole test.
    #[inline]
    fn consider(&mut self, at: IVec3, leads_in: impl FnOnce(Cell) -> bool) -> Option<Cell> {
        let (cell, marks) = self.survey.node_at(at)?;
        if cell.holds() && !marks.is_in_pocket && leads_in(cell) {
            (marks.is_in_pocket, self.size) = (true, self.size + 1);
            (!marks.is_reached && self.size <= MAX_CELLS)
                .then(|| self.unwalked.push((at, cell)))?;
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
        loop {
            if let Some((at, cell)) = self.unwalked.pop() {
                self.walked.push(at);
                let can_rise = |from: Cell, layers: i32| {
                    layers * 16 + i32::from(cell.floor) - i32::from(from.floor)
                        <= abilities.max_rise_sixteenths
                };
                for side in SIDES {
                    if !self.consider(at + side, |from| can_rise(from, 0))?.holds() {
                        self.consider(at + side - IVec3::Y, |from| can_rise(from, 1))?;
                    }
                }
            } else if let Some(at) = self.walked.pop() {
                for above in (1..=abilities.max_drop + 1).map(|layers| at + IVec3::Y * layers) {
                    if self.survey.node_at(above)?.0.footing != Footing::Open {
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
