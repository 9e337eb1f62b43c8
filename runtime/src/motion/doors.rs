//! Doors that stand in a mob's way.

use crate::components::{AnnotationBreakDoor, AnnotationOpenDoor};
use crate::prelude::*;

impl Terrain {
    /// The lower half of the closed door that an entity is pressed against, if there is one.
    pub(crate) fn door_ahead(&self, entity: &Entity) -> Option<IVec3> {
        self.door_at_hand(entity, |at| self.is_closed_door(at))
    }

    /// The lower half of the open door that an entity is in, or is about to enter.
    pub(crate) fn doorway_ahead(&self, entity: &Entity) -> Option<IVec3> {
        self.door_at_hand(entity, |at| {
            self.traits(at).flags.contains(BlockFlags::DOOR | BlockFlags::OPEN)
        })
    }

    fn door_at_hand(&self, entity: &Entity, accept: impl Fn(IVec3) -> bool) -> Option<IVec3> {
        let reach = entity.body.forward() * (entity.body.size.x * 0.5 + 0.3);
        let feet = entity.position() + DVec3::Y * 0.5;
        let at =
            [feet, feet + reach.as_dvec3()].map(block_of).into_iter().find(|&at| accept(at))?;
        Some(self.lower_half(at))
    }

    /// Whether the block is half of a closed door.
    pub fn is_closed_door(&self, at: IVec3) -> bool {
        self.traits(at).flags & (BlockFlags::DOOR | BlockFlags::OPEN) == BlockFlags::DOOR
    }

    fn lower_half(&self, door: IVec3) -> IVec3 {
        door - IVec3::Y * self.blocks().int(self.block(door), "upper_block_bit").unwrap_or(0)
    }
}

/// Has a mob that a block has stopped deal with it, if it is a door.
pub(super) fn knock(cx: &mut MoveCx<'_>) {
    if let Some(door) = cx.terrain.door_ahead(cx.me) {
        cx.later(move |live, me| {
            AnnotationOpenDoor::open(live, me, door) || AnnotationBreakDoor::attack(live, me, door)
        });
    }
}

impl Live<'_> {
    /// Opens or closes both halves of a door. Returns whether either changed.
    pub(crate) fn set_door_open(&mut self, door: IVec3, is_open: bool) -> bool {
        self.change_door(door, |blocks, half| blocks.with(half, "open_bit", is_open))
    }

    /// Takes away both halves of a door. Returns whether there was one.
    pub(crate) fn break_door(&mut self, door: IVec3) -> bool {
        self.change_door(door, |_, _| Some(BlockState::AIR))
    }

    fn change_door(
        &mut self,
        door: IVec3,
        change: impl Fn(&Blocks, BlockState) -> Option<BlockState>,
    ) -> bool {
        let lower = self.terrain.lower_half(door);
        let changed = [lower, lower + IVec3::Y].map(|at| {
            let half =
                Some(self.block(at)).filter(|_| self.terrain.traits(at).is(BlockFlags::DOOR))?;
            self.set_block(at, change(self.terrain.blocks(), half)?)
        });
        changed.iter().any(Option::is_some)
    }
}
