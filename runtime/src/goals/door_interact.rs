use crate::ai::{OpenedDoor, REACTION_TICKS, open_door_ahead, shut_door_behind};
use crate::prelude::*;

/// Opens doors on its path and shuts them behind it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.door_interact")]
pub struct DoorInteract;

impl Goal for DoorInteract {
    type State = OpenedDoor;
    const CONTROLS: Controls = Controls::empty();
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<OpenedDoor> {
        open_door_ahead(cx)
    }

    fn tick(&'static self, opened: &mut OpenedDoor, cx: &mut MobCx<'_>) -> Step {
        shut_door_behind(opened, cx)
    }
}
