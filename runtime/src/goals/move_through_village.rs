use crate::ai::LEISURELY_TICKS;
use crate::prelude::*;

/// How near it comes to each site, in blocks.
const PASSING_DISTANCE: f32 = 3.0;
/// Ticks between two legs of its round.
const PAUSE_TICKS: u32 = 100;

/// Patrols from one village site to the next.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_through_village")]
pub struct MoveThroughVillage {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Patrols only after dark.
    pub only_at_night: bool,
}

impl Goal for MoveThroughVillage {
    type State = IVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::DWELLING.union(Status::IN_VILLAGE);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<IVec3> {
        cx.require(
            !(self.only_at_night && cx.scene.env.is_day()),
            "it is day, and only_at_night is on",
        )?;
        let site = cx.village().and_then(|it| it.any_site(cx.rng));
        let site = cx.found(site, "it is in no village")?;
        let is_near = cx.me.is_within(PASSING_DISTANCE * 2.0, floor_of(site));
        cx.require(!is_near, "it is near the site that it picked already")?;
        Some(site)
    }

    fn begin(&'static self, site: &mut IVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(*site), self.speed_multiplier, PASSING_DISTANCE);
    }

    fn tick(&'static self, _: &mut IVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }

    fn stop(&'static self, _: IVec3, cx: &mut MobCx<'_>) {
        cx.rest(PAUSE_TICKS);
    }
}
