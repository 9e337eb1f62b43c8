//! The shape of rails.

use crate::prelude::*;

const POWER: &str = "rail_data_bit";
/// The two ends of each `rail_direction`, as steps to the next block. A slope's high end has y = 1.
const ENDS: [[IVec3; 2]; 10] = {
    let (north, south, west, east) = (IVec3::NEG_Z, IVec3::Z, IVec3::NEG_X, IVec3::X);
    [
        [north, south],
        [west, east],
        [west, IVec3::new(1, 1, 0)],
        [east, IVec3::new(-1, 1, 0)],
        [south, IVec3::new(0, 1, -1)],
        [north, IVec3::new(0, 1, 1)],
        [south, east],
        [south, west],
        [north, west],
        [north, east],
    ]
};

/// One block of track. It runs straight between the middles of two edges, also in a curve.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rail {
    pub at: IVec3,
    pub block: BlockState,
    pub ends: [IVec3; 2],
}

impl Rail {
    /// The rail that carries something with its feet at a point.
    pub(crate) fn under(terrain: &Terrain, feet: DVec3) -> Option<Self> {
        let at = block_of(feet);
        Self::at(terrain, at)
            .or_else(|| Self::at(terrain, at - IVec3::Y).filter(|it| it.is_slope()))
    }

    pub(crate) fn at(terrain: &Terrain, at: IVec3) -> Option<Self> {
        let block = terrain.traits(at).is(BlockFlags::RAIL).then(|| terrain.block(at))?;
        let shape = usize::try_from(terrain.blocks().int(block, "rail_direction")?).ok()?;
        Some(Self { at, block, ends: *ENDS.get(shape)? })
    }

    /// Whether it rises from its first end to its second.
    pub(crate) fn is_slope(self) -> bool {
        self.ends[1].y > 0
    }

    /// Whether its state says so, or it takes power and touches a block of redstone.
    pub(crate) fn is_powered(self, terrain: &Terrain) -> bool {
        let Some(powered) = self.with_power(terrain, true) else { return false };
        let mut sides = IVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        powered == self.block
            || !self.block.is(BlockId::DETECTOR_RAIL)
                && sides.any(|side| terrain.block(self.at + side).is(BlockId::REDSTONE_BLOCK))
    }

    /// Its block when powered or not, if it is of a kind that can be.
    pub(crate) fn with_power(self, terrain: &Terrain, is_powered: bool) -> Option<BlockState> {
        terrain.blocks().with(self.block, POWER, is_powered)
    }

    /// The level unit vector from its first end to its second.
    pub(crate) fn direction(self) -> Vec3 {
        (self.ends[1] - self.ends[0]).with_y(0).as_vec3().normalize()
    }

    /// The point of its line that is nearest, seen from above.
    pub(crate) fn snap(self, point: DVec3) -> DVec3 {
        let [from, to] = self.ends.map(|end| {
            self.at.as_dvec3() + (end.with_y(0).as_dvec3() + DVec3::new(1.0, 0.0, 1.0)) / 2.0
        });
        let share = (point - from).dot(to - from) / from.distance_squared(to);
        from.lerp(to, share) + DVec3::Y * share.clamp(0.0, 1.0) * f64::from(self.ends[1].y)
    }
}
