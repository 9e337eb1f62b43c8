//! Where a mob can be, for goals that pick places to go.

use super::cells::{Footing, Ways};
use crate::prelude::*;

/// How far [`Scene::can_reach`] searches. It runs outside the budget, so it must stay small.
const REACH_STEPS: u32 = 128;

impl Scene {
    /// Whether a mob could stay with its feet in this block, unharmed: on a floor if it walks, in
    /// water if it swims, in the air if it flies.
    pub fn can_stand_at(&self, mob: &Entity, block: IVec3) -> bool {
        self.spot_at(mob, block).is_some()
    }

    /// Where a mob's feet would be if it stayed in this block; see [`Scene::can_stand_at`].
    pub(crate) fn spot_at(&self, mob: &Entity, block: IVec3) -> Option<DVec3> {
        self.snap_to_ground(mob, block, 0)
    }

    /// The nearest spot for a mob at most `reach` blocks above or below this block.
    pub fn snap_to_ground(&self, mob: &Entity, block: IVec3, reach: i32) -> Option<DVec3> {
        let limit = IVec3::splat(WORLD_LIMIT as i32);
        let (block, reach) =
            (block.clamp(-limit, limit), reach.clamp(0, self.terrain.heights().len() as i32));
        let mut heights =
            (1..=reach * 2 + 1).map(|n| block + IVec3::Y * if n % 2 == 0 { -n / 2 } else { n / 2 });
        let Some(mut ways) = self.ways(mob) else {
            return heights.find_map(|at| self.bare_spot(mob, at));
        };
        ways.endured = BlockFlags::empty();
        heights.find_map(|at| self.spot(&mut ways, at))
    }

    /// Whether a mob's navigation lets it leap out of the water.
    pub(crate) fn can_breach(&self, mob: &Entity) -> bool {
        self.ways(mob).is_some_and(|ways| ways.abilities.rules.can_breach)
    }

    /// Whether a short search finds a mob a way to within `radius` blocks of a point.
    pub fn can_reach(&self, mob: &Entity, point: DVec3, radius: f32) -> bool {
        self.can_reach_if(mob, point, radius, || true)
    }

    /// As [`Scene::can_reach`]. Where the way is not straight, it searches only if `may_search`.
    pub(crate) fn can_reach_if(
        &self,
        mob: &Entity,
        point: DVec3,
        radius: f32,
        may_search: impl FnOnce() -> bool,
    ) -> bool {
        self.ways(mob).is_some_and(|mut ways| {
            ways.abilities.goes_straight
                || ways.is_straight(mob, point)
                || may_search()
                    && !ways.route(mob.position(), point, radius, REACH_STEPS).route.is_partial
        })
    }

    fn spot(&self, ways: &mut Ways<'_>, block: IVec3) -> Option<DVec3> {
        let inset = (ways.abilities.width - 1) / 2;
        let at = block - IVec3::new(inset, 0, inset);
        let cell = Some(ways.cell(at)).filter(|cell| cell.holds())?;
        let (rules, traits) = (ways.abilities.rules, self.terrain.traits(block));
        let is_at_home = match traits.flags & BlockFlags::FLUID {
            BlockFlags::WATER => {
                ways.abilities.swims || rules.is_amphibious && !ways.abilities.avoids_water
            }
            BlockFlags::LAVA => rules.can_walk_in_lava,
            _ => !traits.is(BlockFlags::HAZARD) && cell.footing != Footing::Doorway,
        };
        is_at_home.then(|| ways.abilities.feet_in(at, cell.floor))
    }

    /// A spot for an entity without navigation.
    fn bare_spot(&self, entity: &Entity, block: IVec3) -> Option<DVec3> {
        let feet = floor_of(block);
        let is_borne = entity.loadout.motion.cruises(Status::empty())
            || self.terrain.traits(block - IVec3::Y).collides();
        let is_safe = !self.terrain.traits(block).is(BlockFlags::HAZARD | BlockFlags::FLUID);
        (is_borne && is_safe && self.terrain.is_clear(Bounds::standing(feet, entity.body.size)))
            .then_some(feet)
    }
}
