use crate::ai::{ARRIVAL_RADIUS, Area, LEISURELY_TICKS};
use crate::components::Dweller;
use crate::prelude::*;

/// Heads back when it strays from its village. Needs `minecraft:dweller`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.move_towards_dwelling_restriction")]
pub struct MoveTowardsDwellingRestriction {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}

impl Goal for MoveTowardsDwellingRestriction {
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        let (village, rules) = (cx.require_own_village()?, cx.require_kind::<Dweller>()?);
        let has_strayed =
            village.distance(cx.me.position()) > rules.dwelling_bounds_tolerance.max(0.0);
        cx.require(has_strayed, "it has not strayed from its village")?;
        Area::LEG.toward(cx, floor_of(village.center()))
    }

    fn begin(&'static self, spot: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*spot, self.speed_multiplier, ARRIVAL_RADIUS);
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }
}
