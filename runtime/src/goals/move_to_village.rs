use crate::ai::{LEISURELY_TICKS, VillageTrip};
use crate::prelude::*;

/// Walks to a bed, bell or job site of the nearest village.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_to_village")]
pub struct MoveToVillage {
    /// A walk to a village.
    #[json(flatten)]
    pub trip: VillageTrip,
}

impl Goal for MoveToVillage {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        self.trip.destination(cx)
    }

    fn begin(&'static self, site: &mut IVec3, cx: &mut MobCx<'_>) {
        self.trip.set_off(*site, cx);
    }

    fn tick(&'static self, _: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }

    fn stop(&'static self, _: IVec3, cx: &mut MobCx<'_>) {
        cx.rest(ticks(self.trip.cooldown_time));
    }
}
