use crate::ai::{OpenedDoor, REACTION_TICKS, find_door_open, open_door_ahead, shut_door_behind};
use crate::prelude::*;

/// Opens doors on its path. Its navigation must allow paths through them.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.open_door")]
pub struct OpenDoor {
    /// Shuts them behind it, even those that it found open.
    #[json(default = true)]
    pub close_door_after: bool,
}

impl Goal for OpenDoor {
    type State = OpenedDoor;
    const CONTROLS: Controls = Controls::empty();
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        // A running mob is through an open doorway sooner than it would usually react.
        cx.until_my_turn(if cx.nav.is_moving() { 2 } else { REACTION_TICKS })
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<OpenedDoor> {
        open_door_ahead(cx).or_else(|| self.close_door_after.then(|| find_door_open(cx))?)
    }

    fn tick(&'static self, opened: &mut OpenedDoor, cx: &mut MobCx<'_>) -> Step {
        if self.close_door_after { shut_door_behind(opened, cx) } else { Step::Done }
    }
}
