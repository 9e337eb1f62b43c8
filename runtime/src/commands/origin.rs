//! Where a command runs from.

use mobkiln_command::{Coordinate, Position};

use crate::prelude::*;

/// How many blocks the game lets one `fill` change.
const GAME_FILL_BLOCKS: u32 = 32_768;

/// What `~`, `^` and `@s` refer to.
#[derive(Clone, Copy, Debug, PartialEq, State)]
pub struct Origin {
    /// The place.
    pub position: DVec3,
    /// The direction, in degrees: 0 is south (+z) and 90 is west.
    pub yaw: f32,
    /// The downward tilt, in degrees.
    pub pitch: f32,
    /// Who runs the command.
    pub entity: Option<EntityId>,
    /// How many blocks one `fill` may cover; the game's 32,768 unless changed.
    pub max_fill_blocks: u32,
}

impl Origin {
    /// A place, facing south, with no `@s`.
    pub const fn at(position: DVec3) -> Self {
        Self { position, yaw: 0.0, pitch: 0.0, entity: None, max_fill_blocks: GAME_FILL_BLOCKS }
    }

    /// An entity, where it stands and as it looks.
    pub fn of(entity: &Entity) -> Self {
        let (yaw, pitch) = (entity.body.head_yaw(), entity.body.pitch());
        Self { yaw, pitch, entity: Some(entity.id), ..Self::at(entity.position()) }
    }

    /// The point that `position` means for an entity: whole x and z are the middle of that block.
    pub fn point(&self, position: Position) -> DVec3 {
        self.resolve(position, DVec3::new(0.5, 0.0, 0.5))
    }

    /// The point that `position` means, with whole numbers taken as they are.
    pub(super) fn corner(&self, position: Position) -> DVec3 {
        self.resolve(position, DVec3::ZERO)
    }

    /// The block at `position`.
    pub(super) fn block(&self, position: Position) -> IVec3 {
        block_of(self.corner(position))
    }

    fn resolve(&self, position: Position, within_block: DVec3) -> DVec3 {
        match position {
            Position::World(coordinates) => {
                DVec3::from([0, 1, 2].map(|axis| match coordinates[axis] {
                    Coordinate::Block(block) => f64::from(block) + within_block[axis],
                    Coordinate::Exact(exact) => exact,
                    Coordinate::Relative(offset) => self.position[axis] + offset,
                }))
            }
            Position::Local([left, up, forward]) => {
                let (ahead, above) =
                    (direction(self.yaw, self.pitch), direction(self.yaw, self.pitch - 90.0));
                self.position + above.cross(ahead) * left + above * up + ahead * forward
            }
        }
    }
}

/// Exact at right angles, so that `^ ^ ^1` along an axis stays in its row of blocks.
fn direction(yaw: f32, pitch: f32) -> DVec3 {
    use mobkiln_facts::math::{cos, sin};
    Vec3::new(-sin(yaw) * cos(pitch), -sin(pitch), cos(yaw) * cos(pitch)).as_dvec3()
}
