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

/// Where moves read cells from, and where they are reported. Each cell is named by the step to it
/// from the one that is being explored.
pub(super) trait Explorer {
    /// Whatever it needs to find a cell again.
    type Handle: Copy;

    fn look(&mut self, step: IVec3) -> (Cell, Self::Handle);
    fn reach(&mut self, step: IVec3, handle: Self::Handle, cost: u32);
    /// Adds to the cost of every move that is yet to be reported.
    fn charge(&mut self, cost: u32);
}

/// Reports each move from a cell, with its cost. It is spelt out side by side so that every step is
/// a constant.
#[inline]
pub(super) fn explore<E: Explorer>(abilities: &Abilities, here: Cell, explorer: &mut E) {
    let [east, south, west, north] = SIDES;
    let looks =
        [explorer.look(east), explorer.look(south), explorer.look(west), explorer.look(north)];
    let sides = [looks[0].0, looks[1].0, looks[2].0, looks[3].0];
    let is_even = sides.iter().all(|side| side.is(here));
    if is_even {
        let cost = STRAIGHT + u32::from(here.cost);
        explorer.reach(east, looks[0].1, cost);
        explorer.reach(south, looks[1].1, cost);
        explorer.reach(west, looks[2].1, cost);
        explorer.reach(north, looks[3].1, cost);
    } else {
        cross_uneven(abilities, here, looks, explorer);
    }
    if here.footing != Footing::Doorway {
        cut_corner(abilities, here, is_even, [sides[0], sides[1]], east + south, explorer);
        cut_corner(abilities, here, is_even, [sides[1], sides[2]], south + west, explorer);
        cut_corner(abilities, here, is_even, [sides[2], sides[3]], west + north, explorer);
        cut_corner(abilities, here, is_even, [sides[3], sides[0]], north + east, explorer);
    }
    if here.footing == Footing::Afloat {
        for step in [IVec3::Y, IVec3::NEG_Y] {
            let (cell, handle) = explorer.look(step);
            if cell.footing == Footing::Afloat {
                explorer.reach(step, handle, STRAIGHT + u32::from(cell.cost));
            }
        }
    }
}

fn cross_uneven<E: Explorer>(
    abilities: &Abilities,
    here: Cell,
    looks: [(Cell, E::Handle); 4],
    explorer: &mut E,
) {
    if looks.iter().any(|(side, _)| side.footing == Footing::Barred && side.cost > 0) {
        explorer.charge(BRUSH_COST);
    }
    for (&side, &(cell, handle)) in SIDES.iter().zip(&looks) {
        match cell.footing {
            Footing::Barred => step_up(abilities, here, side, explorer),
            Footing::Open => drop_down(abilities, here, side, explorer),
            _ => {
                if let Some(cost) = rise_cost(abilities, here, cell, 0) {
                    explorer.reach(side, handle, STRAIGHT + cost);
                }
            }
        }
    }
}

/// A body cuts a corner only where it could have gone round either side at no more cost.
#[inline(always)]
fn cut_corner(
    abilities: &Abilities,
    here: Cell,
    is_even: bool,
    [first, second]: [Cell; 2],
    step: IVec3,
    explorer: &mut impl Explorer,
) {
    let is_level = |cell: Cell| cell.footing == here.footing && cell.floor.abs_diff(here.floor) < 4;
    if is_even || is_level(first) && is_level(second) {
        let (cell, handle) = explorer.look(step);
        let is_no_dearer =
            || first.cost.max(second.cost) <= cell.cost.max(abilities.usual_floor_cost);
        if is_even && cell.is(here) || is_level(cell) && is_no_dearer() {
            explorer.reach(step, handle, DIAGONAL + u32::from(cell.cost) * DIAGONAL / STRAIGHT);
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

fn step_up(abilities: &Abilities, here: Cell, wall: IVec3, explorer: &mut impl Explorer) {
    let (top, handle) = explorer.look(wall + IVec3::Y);
    if matches!(top.footing, Footing::Floor | Footing::Doorway)
        && let Some(cost) = rise_cost(abilities, here, top, 1)
        && explorer.look(IVec3::Y).0.footing != Footing::Barred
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
        struct Direct<'a, 'b, F> {
            ways: &'a mut Ways<'b>,
            from: IVec3,
            visit: F,
            surcharge: u32,
        }
        impl<F: FnMut(IVec3, u32)> Explorer for Direct<'_, '_, F> {
            type Handle = ();

            #[inline]
            fn look(&mut self, step: IVec3) -> (Cell, ()) {
                (self.ways.cell(self.from + step), ())
            }

            #[inline]
            fn reach(&mut self, step: IVec3, (): (), cost: u32) {
                (self.visit)(self.from + step, cost + self.surcharge);
            }

            fn charge(&mut self, cost: u32) {
                self.surcharge += cost;
            }
        }
        explore(
            self.abilities,
            self.cell(from),
            &mut Direct { ways: self, from, visit, surcharge: 0 },
        );
    }

    /// A guess at the cost between two cells. It is never too high, except for a mob with
    /// `preferred_path`, which would otherwise search far and wide for a better floor.
    #[inline]
    pub fn estimate(&self, from: IVec3, to: IVec3) -> u32 {
        Guess::new(self.abilities).cost_of(to - from)
    }
}

/// What [`Ways::estimate`] needs to know of a mob.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    per_layer: u32,
    usual_floor_cost: u32,
}

impl Guess {
    #[inline]
    pub(super) fn new(abilities: &Abilities) -> Self {
        let per_layer = if abilities.flies || !abilities.walks { STRAIGHT } else { 0 };
        Self { per_layer, usual_floor_cost: abilities.usual_floor_cost.into() }
    }

    #[inline(always)]
    pub(super) fn cost_of(self, offset: IVec3) -> u32 {
        let (x, y, z) = (offset.x.unsigned_abs(), offset.y.unsigned_abs(), offset.z.unsigned_abs());
        let distance = STRAIGHT * x.max(z) + (DIAGONAL - STRAIGHT) * x.min(z) + self.per_layer * y;
        match self.usual_floor_cost {
            0 => distance,
            usual => distance + distance * usual * 3 / (4 * STRAIGHT),
        }
    }
}
