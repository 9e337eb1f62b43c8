//! Moving a box through the shapes of blocks.

use crate::prelude::*;
use crate::world::{BlockBox, Cursor, ReliefCursor};

/// Boxes that overlap by less than this only touch. It is well above rounding at the world's edge.
pub(super) const TOUCH: f64 = 1e-6;

impl Bounds {
    /// The blocks that the box reaches into.
    #[inline]
    pub fn blocks(&self) -> BlockRegion {
        let min = block_of(self.min + TOUCH);
        BlockRegion { min, max: block_of(self.max - TOUCH).max(min) }
    }

    #[inline]
    fn of_part(part: &BlockBox, block: IVec3) -> Self {
        Self { min: part.min.into(), max: part.max.into() }.shifted(block.as_dvec3())
    }
}

impl Terrain {
    /// Whether a box is clear of every block's shape.
    pub fn is_clear(&self, bounds: Bounds) -> bool {
        let (mut region, inner) = (bounds.blocks(), bounds.grown(DVec3::splat(-TOUCH)));
        region.min.y -= 1; // Fences reach into the block above.
        let (mut relief, mut cursor) = (self.relief(region.min), self.idle_cursor());
        let floor = BlockRegion { max: region.max.with_y(region.min.y), ..region };
        !floor.positions().any(|foot| {
            (foot.y..=region.max.y.min(relief.at(foot).top() - 1)).any(|y| {
                let at = foot.with_y(y);
                cursor.boxes(at).iter().any(|part| Bounds::of_part(part, at).overlaps(&inner))
            })
        })
    }
}

/// A box on its way through the blocks. Shapes that it is already inside do not hold it.
#[derive(Clone, Copy)]
pub(crate) struct Sweep<'a> {
    relief: ReliefCursor<'a>,
    cursor: Cursor<'a>,
    bounds: Bounds,
    /// Blocks without a shape that still bear it from below.
    bearing: BlockFlags,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(terrain: &'a Terrain, bounds: Bounds, bearing: BlockFlags) -> Self {
        let relief = terrain.relief(block_of(bounds.min));
        Self { relief, cursor: terrain.idle_cursor(), bounds, bearing }
    }

    /// Moves as far as the blocks allow, up a ledge of at most `step_height` if it is on the ground,
    /// and returns how far that was.
    pub(super) fn slide(mut self, motion: DVec3, step_height: f64) -> DVec3 {
        let down = self.along::<1>(motion.y);
        let mut stepping = self;
        let direct = self.level(motion).with_y(down);
        let is_on_ground = motion.y < 0.0 && down != motion.y;
        if step_height <= 0.0 || !is_on_ground || (direct.x == motion.x && direct.z == motion.z) {
            return direct;
        }
        // It rises no higher than leaves it room over the ledge, as in a low doorway.
        let mut ahead = Self { bounds: stepping.bounds.swept(motion.with_y(0.0)), ..stepping };
        let up = stepping.along::<1>(ahead.along::<1>(step_height));
        let stepped = stepping.level(motion);
        if stepped.length_squared() <= direct.with_y(0.0).length_squared() + TOUCH * TOUCH {
            return direct;
        }
        stepped.with_y(down + up + stepping.along::<1>(-up))
    }

    fn level(&mut self, motion: DVec3) -> DVec3 {
        if motion.x.abs() < motion.z.abs() {
            let z = self.along::<2>(motion.z);
            DVec3::new(self.along::<0>(motion.x), 0.0, z)
        } else {
            DVec3::new(self.along::<0>(motion.x), 0.0, self.along::<2>(motion.z))
        }
    }

    /// The boxes of a block that can stop it. One from the layer underneath must be tall to do so.
    fn parts(&mut self, at: IVec3, is_underneath: bool, is_falling: bool) -> &'static [BlockBox] {
        let traits = self.cursor.traits(at);
        match traits.collides() {
            true if is_underneath && traits.top_sixteenths <= 16 => &[],
            true => self.cursor.boxes_of(traits, at),
            false if is_falling && traits.is(self.bearing) => &[BlockBox::CUBE],
            false => &[],
        }
    }

    /// Moves along one axis until a block is in the way, and returns how far that was.
    pub(super) fn along<const AXIS: usize>(&mut self, mut distance: f64) -> f64 {
        if distance == 0.0 {
            return 0.0;
        }
        let is_forward = distance > 0.0;
        let face = if is_forward { self.bounds.max[AXIS] } else { self.bounds.min[AXIS] };
        let inner = self.bounds.grown(DVec3::splat(-TOUCH));
        let BlockRegion { mut min, mut max } = self.bounds.blocks();
        let (near, far) = (floor(face), floor(face + distance));
        (min[AXIS], max[AXIS]) = (near.min(far), near.max(far));
        min.y -= 1; // Fences reach into the block above.
        for z in min.z..max.z + 1 {
            for x in min.x..max.x + 1 {
                let relief = self.relief.at(IVec3::new(x, 0, z));
                let lowest = min.y + i32::from(relief.is_solid_at(min.y));
                for y in lowest..relief.top().min(max.y + 1) {
                    let at = IVec3::new(x, y, z);
                    let parts = match relief.is_solid_at(y) {
                        true => &[BlockBox::CUBE],
                        false => self.parts(at, y == min.y, AXIS == 1 && !is_forward),
                    };
                    for part in parts.iter().map(|part| Bounds::of_part(part, at)) {
                        let meets = |axis: usize| {
                            axis == AXIS
                                || part.min[axis] < inner.max[axis]
                                    && inner.min[axis] < part.max[axis]
                        };
                        let gap =
                            if is_forward { part.min[AXIS] - face } else { face - part.max[AXIS] };
                        if gap > -TOUCH && gap < distance.abs() && (0..3).all(meets) {
                            distance = if is_forward { gap.max(0.0) } else { -gap.max(0.0) };
                        }
                    }
                }
            }
        }
        self.bounds.min[AXIS] += distance;
        self.bounds.max[AXIS] += distance;
        distance
    }
}
