use crate::ai::{SCAN_TICKS, or_built_in};
use crate::prelude::*;

const BUILT_IN_RADIUS: f32 = 16.0;
/// How long it stops looking after it could not get to a mount.
const DISCOURAGED_TICKS: u32 = 200;

/// Walks to something that it can ride and climbs on.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.find_mount")]
pub struct FindMount {
    /// Passes over mounts that are in water.
    pub avoid_water: bool,
    /// Failed paths before it gives up.
    #[json(default = 20)]
    pub max_failed_attempts: i32,
    /// Mounts from this far, in blocks; negative means when they nearly touch.
    #[json(default = -1.0)]
    pub mount_distance: f32,
    /// Ticks before it sets off.
    pub start_delay: i32,
    /// Only while it has a target.
    pub target_needed: bool,
    /// How far it looks, in blocks; 0 means its follow range.
    pub within_radius: f32,
}

/// The mount that a mob is making for.
#[derive(Debug, State)]
pub struct Boarding {
    mount: EntityId,
    sets_off: Tick,
    failures: i32,
}

impl Goal for FindMount {
    type State = Boarding;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Boarding> {
        cx.require_not(Status::RIDING | Status::SITTING)?;
        cx.require(
            !self.target_needed || cx.target.is_some(),
            "target_needed is on, and it has none",
        )?;
        let radius = or_built_in(self.within_radius, cx.follow_range().unwrap_or(BUILT_IN_RADIUS));
        let mount = cx.nearest(radius, Class::LIVING, |it| self.suits(cx.me, it));
        let mount =
            cx.found(mount, || format!("no mount within {radius} blocks has a seat for it"))?;
        Some(Boarding {
            mount: mount.id,
            sets_off: cx.now.after(self.start_delay.max(0) as u32),
            failures: 0,
        })
    }

    fn tick(&'static self, boarding: &mut Boarding, cx: &mut MobCx<'_>) -> Step {
        let mount = cx.entity(boarding.mount).filter(|it| self.suits(cx.me, it));
        let Some(mount) = mount.filter(|_| !cx.me.is(Status::RIDING | Status::SITTING)) else {
            return Step::Done;
        };
        if cx.now < boarding.sets_off {
            return Step::Until(boarding.sets_off);
        }
        let touching = cx.me.touching_distance(mount);
        let reach = if self.mount_distance < 0.0 {
            touching + 0.8
        } else {
            self.mount_distance.max(touching)
        };
        if cx.is_near(mount, reach) {
            let mount = mount.id;
            cx.later(move |live, me| live.mount(me, mount));
            return Step::Done;
        }
        cx.nav.follow(mount.id, 1.0, touching);
        boarding.failures += i32::from(cx.nav.has_failed());
        if boarding.failures > self.max_failed_attempts {
            cx.rest(DISCOURAGED_TICKS);
            return Step::Done;
        }
        cx.check_back()
    }
}

impl FindMount {
    fn suits(&self, me: &Entity, mount: &Entity) -> bool {
        let is_strangers = mount.is(Status::PLAYER) && me.extra.owner != Some(mount.id);
        let is_wet = self.avoid_water && mount.is(Status::IN_WATER);
        mount.has_seat_for(me) && !mount.is(Status::RIDING) && !is_strangers && !is_wet
    }
}
