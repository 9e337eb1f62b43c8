use crate::ai::{LEISURELY_TICKS, PoiType};
use crate::prelude::*;

/// Walks to its bed and sleeps there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.sleep")]
pub struct Sleep {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// May go to bed while riding.
    pub can_sleep_while_riding: bool,
    /// How near counts as arrived, in blocks.
    #[json(default = 1.5)]
    pub goal_radius: f32,
    /// Height of its box while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_collider_height: f32,
    /// Width of its box while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_collider_width: f32,
    /// How far it is raised while asleep, in blocks.
    #[json(default = 1.0)]
    pub sleep_y_offset: f32,
    /// Seconds before it may start again.
    pub cooldown_time: f32,
    /// Seconds before another try after giving up.
    #[json(default = 8.0)]
    pub timeout_cooldown: f32,
}

impl Goal for Sleep {
    /// Its bed, and whether it has lain down.
    type State = (IVec3, bool);
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<(IVec3, bool)> {
        let bed = cx.own_site(PoiType::Bed)?;
        cx.require(self.may_sleep(cx.me), "it is riding, and can_sleep_while_riding is off")?;
        Some((bed, false))
    }

    fn begin(&'static self, (bed, _): &mut (IVec3, bool), cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(*bed), self.speed_multiplier, self.goal_radius);
    }

    fn tick(&'static self, (bed, has_lain_down): &mut (IVec3, bool), cx: &mut MobCx<'_>) -> Step {
        let is_there = cx.me.is_within(self.goal_radius.max(1.0), floor_of(*bed));
        let is_made =
            cx.me.dwelling().bed == Some(*bed) && cx.scene.terrain.block(*bed).is(BlockId::BED);
        if !is_made
            || !self.may_sleep(cx.me)
            || *has_lain_down && !(is_there && cx.me.is(Status::SLEEPING))
        {
            return Step::Done;
        }
        if !is_there {
            if !cx.nav.is_moving() {
                cx.rest(ticks(self.timeout_cooldown));
            }
            return cx.until_there();
        }
        let size = Vec2::new(self.sleep_collider_width, self.sleep_collider_height)
            .clamp(Vec2::ZERO, cx.me.loadout.size.max(Vec2::ONE));
        // A change of components gives it its waking size back.
        if !std::mem::replace(has_lain_down, true) || cx.me.body.size != size {
            cx.nav.stop();
            cx.later(move |live, me| live.lie_down(me, size, self.sleep_y_offset.clamp(0.0, 0.99)));
        }
        Step::Until(cx.now.after(TICKS_PER_SECOND))
    }

    fn stop(&'static self, (_, has_lain_down): (IVec3, bool), cx: &mut MobCx<'_>) {
        if has_lain_down {
            cx.rest(ticks(self.cooldown_time));
            cx.later(|live, me| live.get_up(me));
        }
    }
}

impl Sleep {
    fn may_sleep(&self, me: &Entity) -> bool {
        self.can_sleep_while_riding || !me.is(Status::RIDING)
    }
}
