use crate::ai::{LEISURELY_TICKS, PoiType};
use crate::prelude::*;

/// How near the bell mobs gather, in blocks.
const SQUARE_RADIUS: f32 = 6.0;

/// Chats with a neighbour at the village bell.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.mingle")]
pub struct Mingle {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// The gap between the two, in blocks.
    #[json(default = 2.0)]
    pub mingle_distance: f32,
    /// Whom it chats with; its own kind if none.
    pub mingle_partner_type: Option<EntityRef>,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// How long it lasts, in seconds.
    #[json(default = 1.0)]
    pub duration: f32,
}

impl Goal for Mingle {
    /// The bell, and when it leaves; never, until it is there.
    type State = (IVec3, Tick);
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<(IVec3, Tick)> {
        Some((cx.own_site(PoiType::MeetingArea)?, Tick::NEVER))
    }

    fn begin(&'static self, (bell, _): &mut (IVec3, Tick), cx: &mut MobCx<'_>) {
        let below = cx.scene.snap_to_ground(cx.me, *bell - IVec3::Y, 3);
        cx.nav.go_to(below.unwrap_or(floor_of(*bell)), self.speed_multiplier, SQUARE_RADIUS / 2.0);
    }

    fn tick(&'static self, (bell, leaves_at): &mut (IVec3, Tick), cx: &mut MobCx<'_>) -> Step {
        let square = floor_of(*bell);
        if *leaves_at == Tick::NEVER {
            if cx.nav.is_moving() || !cx.me.is_within(SQUARE_RADIUS, square) {
                return cx.until_there();
            }
            *leaves_at = cx.now.after_seconds(self.duration);
        }
        let kind = self.mingle_partner_type.map_or(Some(cx.me.def().id), |it| it.entity);
        let is_company =
            |it: &Entity| Some(it.def().id) == kind && it.is_within(SQUARE_RADIUS, square);
        match cx.nearest(SQUARE_RADIUS, Class::LIVING, is_company) {
            Some(partner) => {
                cx.nav.go_to(partner.position(), self.speed_multiplier, self.mingle_distance);
                cx.nav.look_at(partner.eyes());
            }
            None => cx.nav.stop(),
        }
        if cx.now < *leaves_at { Step::Until(cx.now.after(TICKS_PER_SECOND)) } else { Step::Done }
    }

    fn stop(&'static self, _: (IVec3, Tick), cx: &mut MobCx<'_>) {
        cx.rest(ticks(self.cooldown_time));
    }
}
