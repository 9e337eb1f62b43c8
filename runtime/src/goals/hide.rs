use crate::ai::{PoiType, REACTION_TICKS, SITE_RADIUS, Stage, Visit};
use crate::prelude::*;

/// Shelters at its own site, or the nearest, when a bell rings or for as long as a raid lasts.
/// Needs `minecraft:hide`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.hide")]
pub struct Hide {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Seconds that it stays, after a bell.
    #[json(default = 1.0)]
    pub duration: f32,
    /// The kind of village site it heads for; a bed if none.
    pub poi_type: Option<PoiType>,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}

impl Goal for Hide {
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::ALARMED;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        let of = self.poi_type.unwrap_or(PoiType::Bed);
        let is_up = cx.require_not(Status::SLEEPING);
        let shelter =
            is_up.and_then(|()| cx.own_site(of).or_else(|| cx.nearest_site(of, |_| true)));
        if shelter.is_none() {
            calm_down(cx);
        }
        shelter.map(Visit::to)
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        cx.go_beside(visit.block, self.speed_multiplier);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        if !cx.me.is(Status::ALARMED) {
            return Step::Done;
        }
        let is_raided = |cx: &MobCx<'_>| cx.village().is_some_and(|it| it.is_raided());
        match visit.advance(SITE_RADIUS, ticks(self.duration), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => Step::Continue,
            Stage::Stayed if is_raided(cx) => cx.check_back(),
            stage => {
                if stage == Stage::Failed {
                    cx.rest(ticks(self.timeout_cooldown));
                }
                calm_down(cx);
                Step::Done
            }
        }
    }
}

fn calm_down(cx: &mut MobCx<'_>) {
    cx.set_status(Status::ALARMED, false);
}
