//! Goals that deal with doors.

use crate::components::AnnotationOpenDoor;
use crate::prelude::*;

/// The closed door that has stopped a mob on its way, unless it is of iron.
fn door_in_the_way(cx: &MobCx<'_>) -> Option<IVec3> {
    let terrain = &cx.scene.terrain;
    let door =
        (cx.me.body.is_blocked() && cx.nav.is_moving()).then(|| terrain.door_ahead(cx.me))?;
    door.filter(|&door| !terrain.traits(door).is(BlockFlags::IRON))
}

/// A door that a mob has opened, and the earliest that it shuts it.
pub(crate) type OpenedDoor = Option<(IVec3, Tick)>;

/// Opens the door that has stopped a mob, unless it is staying in.
pub(crate) fn open_door_ahead(cx: &mut MobCx<'_>) -> Option<OpenedDoor> {
    let door = cx.found(door_in_the_way(cx), "no closed door that it can open is in its way")?;
    let stays_in = cx.me.activity.contains(Activity::STAYING_IN);
    cx.require(!stays_in, "restrict_open_door keeps it in")?;
    cx.later(move |live, _| live.set_door_open(door, true));
    Some(Some((door, cx.now.after(AnnotationOpenDoor::ENTER_TICKS))))
}

/// The door that a mob finds open on its way, unless it is of iron.
pub(crate) fn find_door_open(cx: &MobCx<'_>) -> Option<OpenedDoor> {
    let terrain = &cx.scene.terrain;
    let door = cx.nav.is_moving().then(|| terrain.doorway_ahead(cx.me))??;
    let earliest = cx.now.after(AnnotationOpenDoor::ENTER_TICKS);
    (!terrain.traits(door).is(BlockFlags::IRON)).then_some(Some((door, earliest)))
}

/// Keeps a goal running until the mob is through its door, and has shut it or met the next.
pub(crate) fn shut_door_behind(opened: &mut OpenedDoor, cx: &mut MobCx<'_>) -> Step {
    let door = opened.map(|(door, _)| door);
    if let Some(door) = door.filter(|&door| door_in_the_way(cx).is_some_and(|next| next != door)) {
        cx.later(move |live, _| live.set_door_open(door, false));
        return Step::Done;
    }
    let next = AnnotationOpenDoor.tick(opened, cx);
    if opened.is_some() { Step::Until(next) } else { Step::Done }
}
