use crate::ai::{Stage, Visit, one_tick_in};
use crate::prelude::*;

/// Travels back to its home. Needs `minecraft:home`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.go_home")]
pub struct GoHome {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// Plans the next leg when this near the end of the last, in blocks.
    #[json(default = 2.0, unsimulated)]
    pub calculate_new_path_radius: f32,
    /// Fired when it cannot get there.
    pub on_failed: &'static [Trigger],
    /// Fired on arrival.
    pub on_home: &'static [Trigger],
    /// How near counts as arrived, in blocks.
    #[json(default = 0.5)]
    pub goal_radius: f32,
    /// Starts on one tick in this many, on average.
    #[json(default = 120)]
    pub interval: i32,
}

impl Goal for GoHome {
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        one_tick_in(self.interval, cx.rng)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        cx.rest(TICKS_PER_SECOND);
        if cx.me.extra.home.is_none() {
            for trigger in self.on_failed {
                cx.trigger(trigger, None);
            }
        }
        let home = cx.found(cx.me.extra.home, "it has no home; minecraft:home gives one")?;
        cx.require_free()?;
        Some(Visit::to(home))
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(visit.block), self.speed_multiplier, self.goal_radius);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        match visit.advance(self.goal_radius, 0, cx) {
            Stage::Busy(step) => return step,
            Stage::Arrived | Stage::Stayed => visit.announce(self.on_home, cx),
            Stage::Failed => visit.announce(self.on_failed, cx),
        }
        Step::Done
    }
}
