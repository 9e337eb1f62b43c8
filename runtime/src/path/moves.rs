//! The moves that lead from one cell to the next.

use super::abilities::{Abilities, DIAGONAL, STRAIGHT};
use super::cells::{Cell, Footing, Ways};
use crate::prelude::*;

/// What each block of a drop costs.
const DROP_COST: u32 = STRAIGHT / 5;
/// What it costs to pass right beside something harmful, which a body may brush as it turns.
const BRUSH_COST: u32 = 4 * STRAIGHT;
/// The highest ledge that costs no jump.
const STEP_SIXTEENTHS: i32 = 9;
/// In turn around the compass, so that each diagonal lies between two neighbours in the list.
pub(super) const SIDES: [IVec3; 4] = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];

/// Where moves read cells from, and where they are reported.
pub(super) trait Explorer {
    /// Whatever it needs to find a cell again.
    type Handle: Copy;

    fn look(&mut self, at: IVec3) -> (Cell, Self::Handle);
    fn reach(&mut self, at: IVec3, handle: Self::Handle, cost: u32);
    /// Adds to the cost of every move that is yet to be reported.
    fn charge(&mut self, cost: u32);
}

/// Reports each move from a cell, with its cost.
#[inline]
pub(super) fn explore(
    abilities: &Abilities,
    from: IVec3,
    here: Cell,
    explorer: &mut impl Explorer,
) {
    let looks = [
        explorer.look(from + SIDES[0]),
        explorer.look(from + SIDES[1]),
        explorer.look(from + SIDES[2]),
        explorer.look(from + SIDES[3]),
    ];
    let sides = looks.map(|(cell, _)| cell);
    if sides.iter().any(|side| side.footing == Footing::Barred && side.cost > 0) {
        explorer.charge(BRUSH_COST);
    }
    for (side, (cell, handle)) in SIDES.into_iter().zip(looks) {
        match cell.footing {
            Footing::Barred => step_up(abilities, from, here, from + side, explorer),
            Footing::Open => drop_down(abilities, here, from + side, explorer),
            _ => {
                if let Some(cost) = rise_cost(abilities, here, cell, 0) {
                    explorer.reach(from + side, handle, STRAIGHT + cost);
                }
            }
        }
    }
    // A body cuts a corner only where it could have gone round either side at no more cost.
    let is_level = |cell: Cell| cell.footing == here.footing && cell.floor.abs_diff(here.floor) < 4;
    if here.footing != Footing::Doorway {
        for (first, second) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            if is_level(sides[first]) && is_level(sides[second]) {
                let at = from + SIDES[first] + SIDES[second];
                let (cell, handle) = explorer.look(at);
                let bearable = cell.cost.max(abilities.usual_floor_cost);
                if is_level(cell) && sides[first].cost.max(sides[second].cost) <= bearable {
                    explorer.reach(
                        at,
                        handle,
                        DIAGONAL + u32::from(cell.cost) * DIAGONAL / STRAIGHT,
                    );
                }
            }
        }
    }
    if here.footing == Footing::Afloat {
        for at in [from + IVec3::Y, from - IVec3::Y] {
            let (cell, handle) = explorer.look(at);
            if cell.footing == Footing::Afloat {
                explorer.reach(at, handle, STRAIGHT + u32::from(cell.cost));
            }
        }
    }
}

/// What entering a cell `layers` higher costs beyond the distance, if the mob can get up there.
#[inline]
fn rise_cost(abilities: &Abilities, from: Cell, to: Cell, layers: i32) -> Option<u32> {
    let rise = layers * 16 + i32::from(to.floor) - i32::from(from.floor);
    let jump_cost = if rise > STEP_SIXTEENTHS { abilities.jump_cost } else { 0 };
    (rise <= abilities.max_rise_sixteenths || to.footing == Footing::Afloat)
        .then_some(u32::from(to.cost) + jump_cost)
}

fn step_up(
    abilities: &Abilities,
    from: IVec3,
    here: Cell,
    wall: IVec3,
    explorer: &mut impl Explorer,
) {
    let (top, handle) = explorer.look(wall + IVec3::Y);
    if matches!(top.footing, Footing::Floor | Footing::Doorway)
        && let Some(cost) = rise_cost(abilities, here, top, 1)
        && explorer.look(from + IVec3::Y).0.footing != Footing::Barred
    {
        explorer.reach(wall + IVec3::Y, handle, STRAIGHT + cost);
    }
}

fn drop_down(abilities: &Abilities, here: Cell, edge: IVec3, explorer: &mut impl Explorer) {
    for layers in 1..=abilities.max_drop + 1 {
        let at = edge - IVec3::Y * layers;
        let (cell, handle) = explorer.look(at);
        if cell.footing != Footing::Open {
            let depth = layers * 16 + i32::from(here.floor) - i32::from(cell.floor);
            if cell.holds() && depth <= abilities.max_drop * 16 + STEP_SIXTEENTHS {
                explorer.reach(
                    at,
                    handle,
                    STRAIGHT + u32::from(cell.cost) + DROP_COST * (depth as u32 / 16),
                );
            }
            return;
        }
    }
}

impl Ways<'_> {
    /// Calls `visit` with each cell that the mob can move to from this one, and the cost of that in
    /// tenths of a block. A cell is the lowest corner of the blocks that the mob's feet are in.
    pub fn moves(&mut self, from: IVec3, visit: impl FnMut(IVec3, u32)) {
        struct Direct<'a, 'b, F>(&'a mut Ways<'b>, F, u32);
        impl<F: FnMut(IVec3, u32)> Explorer for Direct<'_, '_, F> {
            type Handle = ();

            fn look(&mut self, at: IVec3) -> (Cell, ()) {
                (self.0.cell(at), ())
            }

            fn reach(&mut self, at: IVec3, (): (), cost: u32) {
                self.1(at, cost + self.2);
            }

            fn charge(&mut self, cost: u32) {
                self.2 += cost;
            }
        }
        explore(self.abilities, from, self.cell(from), &mut Direct(self, visit, 0));
    }

    /// A guess at the cost between two cells. It is never too high, except for a mob with
    /// `preferred_path`, which would otherwise search far and wide for a better floor.
    #[inline]
    pub fn estimate(&self, from: IVec3, to: IVec3) -> u32 {
        let [x, y, z] = (to - from).to_array().map(i32::unsigned_abs);
        let level = STRAIGHT * x.max(z) + (DIAGONAL - STRAIGHT) * x.min(z);
        let is_afloat = self.abilities.flies || !self.abilities.walks;
        let distance = level + if is_afloat { STRAIGHT * y } else { 0 };
        match u32::from(self.abilities.usual_floor_cost) {
            0 => distance,
            usual => distance + distance * usual * 3 / (4 * STRAIGHT),
        }
    }
}
