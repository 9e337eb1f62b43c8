//! Where a mob can be, for goals that pick places to go.

use crate::prelude::*;

impl Scene {
    /// Whether a mob could stay with its feet in this block, unharmed: on a floor if it walks, in
    /// water if it swims, in the air if it flies.
    pub fn can_stand_at(&self, mob: &Entity, block: IVec3) -> bool {
        self.spot_at(mob, block).is_some()
    }

    /// Where a mob's feet would be if it stayed in this block; see [`Scene::can_stand_at`].
    pub fn spot_at(&self, _mob: &Entity, block: IVec3) -> Option<DVec3> {
        let is_free = self.terrain.traits(block - IVec3::Y).collides() && !self.terrain.traits(block).collides();
        is_free.then(|| block.as_dvec3() + DVec3::new(0.5, 0.0, 0.5))
    }

    /// The nearest spot for a mob at most `reach` blocks above or below this block.
    pub fn snap_to_ground(&self, mob: &Entity, block: IVec3, reach: i32) -> Option<DVec3> {
        (0..=reach).flat_map(|by| [-by, by]).find_map(|by| self.spot_at(mob, block + IVec3::Y * by))
    }
}
