use crate::ai::{SCAN_TICKS, VillageTrip};
use crate::prelude::*;

/// Wanders into a nearby village, now and then.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stroll_towards_village")]
pub struct StrollTowardsVillage {
    /// A walk to a village.
    #[json(flatten)]
    pub trip: VillageTrip,
    /// Chance of starting per tick, from 0 to 1.
    #[json(default = 1.0)]
    pub start_chance: f32,
}

impl Goal for StrollTowardsVillage {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.start_chance)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        cx.rest(SCAN_TICKS);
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
