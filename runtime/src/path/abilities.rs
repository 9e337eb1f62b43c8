//! What a kind of mob can cross, and what that costs it.

use crate::components::PreferredPath;
use crate::prelude::*;

/// The cost of one block along an axis. All costs are in these tenths of a block.
pub(super) const STRAIGHT: u32 = 10;
pub(super) const DIAGONAL: u32 = 14;
/// Larger bodies plan as if they were this many blocks wide and high, which bounds the work per cell.
const MAX_SIDE: f32 = 6.0;
/// No route drops farther than this many blocks at once.
pub(super) const MAX_DROP: i32 = 16;
const SAFE_DROP: i32 = 3;

/// A navigation component, joined with the body that uses it.
#[derive(Debug)]
pub(crate) struct Abilities {
    pub walks: bool,
    pub swims: bool,
    pub flies: bool,
    pub climbs_walls: bool,
    /// The fluids whose surface is a floor to it.
    pub treads: BlockFlags,
    pub avoids_water: bool,
    /// It never searches.
    pub goes_straight: bool,
    pub rules: &'static Navigation,
    /// The side of the square of blocks that it needs.
    pub(super) width: i32,
    pub(super) height_sixteenths: i32,
    pub(super) max_rise_sixteenths: i32,
    pub(super) max_drop: i32,
    pub(super) jump_cost: u32,
    /// The first and last state of each run of floors with their own cost, in order, and that cost.
    floor_costs: Box<[(u16, u16, u16)]>,
    pub(super) usual_floor_cost: u16,
    pub(super) passes_closed_doors: bool,
}

impl Abilities {
    pub(crate) fn new(
        rules: &'static Navigation,
        size: Vec2,
        max_rise: f32,
        preferred: Option<&PreferredPath>,
    ) -> Self {
        let tenths = |cost: f32| (cost.clamp(0.0, 100.0) * STRAIGHT as f32) as u16;
        let mut floor_costs = Vec::new();
        for floors in preferred.map_or(&[][..], |it| it.preferred_path_blocks) {
            let runs = floors.blocks.iter().flat_map(|block| block.runs);
            floor_costs.extend(runs.map(|&(first, last)| (first, last, tenths(floors.cost))));
        }
        floor_costs.sort_unstable();
        let size = size.clamp(Vec2::splat(0.05), Vec2::splat(MAX_SIDE)) - 1e-4;
        Self {
            walks: true,
            swims: false,
            flies: false,
            climbs_walls: false,
            treads: BlockFlags::empty(),
            avoids_water: rules.avoid_water,
            goes_straight: false,
            rules,
            width: size.x.ceil() as i32,
            height_sixteenths: (size.y * 16.0).ceil() as i32,
            max_rise_sixteenths: (max_rise.min(2.0) * 16.0) as i32,
            max_drop: preferred.map_or(SAFE_DROP, |it| it.max_fall_blocks.clamp(0, MAX_DROP)),
            jump_cost: STRAIGHT / 2 + preferred.map_or(0, |it| tenths(it.jump_cost as f32).into()),
            floor_costs: floor_costs.into(),
            usual_floor_cost: preferred.map_or(0, |it| tenths(it.default_block_cost)),
            passes_closed_doors: rules.can_pass_doors
                && (rules.can_open_doors || rules.can_break_doors),
        }
    }

    #[inline]
    pub(super) fn prefers_floors(&self) -> bool {
        !self.floor_costs.is_empty()
    }

    /// What a step on this block costs beyond its length.
    pub(super) fn floor_cost(&self, floor: BlockState) -> u16 {
        let after = self.floor_costs.partition_point(|&(first, ..)| first <= floor.0);
        let run = self.floor_costs[..after].last().filter(|&&(_, last, _)| floor.0 <= last);
        run.map_or(self.usual_floor_cost, |&(.., cost)| cost)
    }

    /// The middle of the cell whose lowest corner is this block.
    #[inline]
    pub(super) fn feet_in(&self, cell: IVec3, floor_sixteenths: u8) -> DVec3 {
        let half = f64::from(self.width) * 0.5;
        cell.as_dvec3() + DVec3::new(half, f64::from(floor_sixteenths) / 16.0, half)
    }
}
