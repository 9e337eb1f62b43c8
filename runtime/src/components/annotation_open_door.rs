use crate::prelude::*;

/// Opens doors that stand on the mob's route.
#[derive(Debug, Json)]
#[json(component = "minecraft:annotation.open_door")]
pub struct AnnotationOpenDoor;

/// The mob shuts the door once it is this many blocks clear of it.
const CLEARANCE: f32 = 1.2;
const CHECK_TICKS: u32 = 5;

impl AnnotationOpenDoor {
    /// The time that the mob gets to step into the doorway.
    pub(crate) const ENTER_TICKS: u32 = 20;

    /// Opens a door that has stopped the mob, if it can. Returns whether it did.
    pub(crate) fn open(live: &mut Live<'_>, me: EntityId, door: IVec3) -> bool {
        let opens_iron = live[me]
            .loadout
            .motion
            .abilities
            .as_ref()
            .is_some_and(|it| it.rules.can_open_iron_doors);
        let can_open = live[me].has::<Self>()
            && !live[me].activity.contains(Activity::STAYING_IN)
            && (opens_iron || !live.terrain.traits(door).is(BlockFlags::IRON));
        if !can_open || !live.set_door_open(door, true) {
            return false;
        }
        let opened = (door, live.now().after(Self::ENTER_TICKS));
        if let Some((earlier, _)) =
            live.state_mut::<Self>(me).and_then(|state| state.replace(opened))
            && earlier != door
        {
            live.set_door_open(earlier, false);
        }
        true
    }
}

impl Ticking for AnnotationOpenDoor {
    /// The door that it has yet to shut, and the earliest that it will.
    type State = Option<(IVec3, Tick)>;

    fn tick(&'static self, opened: &mut Self::State, cx: &mut MobCx<'_>) -> Tick {
        let Some((door, earliest)) = *opened else { return Tick::NEVER };
        let doorway = floor_of(door);
        if earliest <= cx.now && !cx.me.is_within(CLEARANCE + cx.me.body.size.x * 0.5, doorway) {
            *opened = None;
            cx.later(move |live, _| live.set_door_open(door, false));
        }
        cx.now.after(CHECK_TICKS)
    }
}
