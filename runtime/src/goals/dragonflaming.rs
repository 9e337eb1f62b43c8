use crate::bosses::{is_perched, is_settled};
use crate::prelude::*;

/// While perched, roars at a target within 20 blocks and breathes a harmful cloud toward it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.dragonflaming")]
pub struct Dragonflaming {
    /// Seconds that a breath lasts.
    #[json(default = 0.5)]
    pub flame_time: f32,
    /// Breaths before it takes off.
    #[json(default = 4)]
    pub ground_flame_count: i32,
    /// Seconds of roaring before a breath.
    #[json(default = 2.0)]
    pub roar_time: f32,
    /// The cloud's colour, in hexadecimal.
    #[json(default = "#DC00EF", unsimulated)]
    pub smoke_color: &'static str,
    /// The cloud's radius, in blocks.
    #[json(default = 5.0)]
    pub smoke_radius: f32,
    /// Seconds that the cloud lingers.
    #[json(default = 10.0)]
    pub smoke_time: f32,
    /// Seconds from one roar to the next.
    #[json(default = 10.0)]
    pub cooldown_time: f32,
}

/// How far beyond its body the middle of the cloud lies at most, in blocks.
const BREATH_REACH: f32 = 2.5;

/// A roar, and the breath after it.
#[derive(Debug, State)]
pub struct DragonBreath {
    ends: Tick,
    has_breathed: bool,
}

impl Dragonflaming {
    /// How near a target must be, in blocks.
    pub(super) const RANGE: f32 = 20.0;

    fn breathe(&self, live: &mut Live<'_>, me: EntityId, position: DVec3) {
        let cloud = HitCloud {
            potion: Potion::Harming as i32,
            radius: self.smoke_radius,
            radius_on_use: 0.0,
            duration: Range { min: self.smoke_time, max: self.smoke_time },
            reapplication_delay: TICKS_PER_SECOND as i32,
            affect_owner: false,
            particle: "dragonbreath",
            color: None,
        };
        cloud.spread(live, me, position, Some(me), None);
        if is_perched(&live[me]) {
            live[me].roost_mut().breaths += 1;
        }
    }
}

impl Goal for Dragonflaming {
    type State = DragonBreath;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;
    const SHOWS: Activity = Activity::ROARING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DragonBreath> {
        let has_breath = cx.me.roost().breaths < self.ground_flame_count;
        cx.require(is_settled(cx.me), "it is not perched")?;
        cx.require(has_breath, "it has used up its breaths")?;
        cx.require_within(cx.require_target()?, "the range of its breath", Self::RANGE)?;
        cx.rest(ticks(self.cooldown_time));
        Some(DragonBreath { ends: cx.now.after_seconds(self.roar_time), has_breathed: false })
    }

    fn tick(&'static self, breath: &mut DragonBreath, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = cx.target else { return Step::Done };
        cx.nav.face(target.eyes());
        if cx.now < breath.ends || breath.has_breathed {
            return Step::while_(cx.now < breath.ends);
        }
        *breath = DragonBreath { ends: cx.now.after_seconds(self.flame_time), has_breathed: true };
        let distance = cx.me.distance_to(target);
        let position = cx.point_ahead(distance.min(cx.me.body.size.x / 2.0 + BREATH_REACH));
        cx.later(move |live, me| self.breathe(live, me, position));
        Step::Continue
    }
}
