use crate::prelude::*;

/// Climbs out of the ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.emerge")]
pub struct Emerge {
    /// Fired once it is out.
    pub on_done: Trigger,
    /// Seconds before it may start again.
    #[json(default = 0.5)]
    pub cooldown_time: f32,
    /// How long it lasts, in seconds.
    #[json(default = 5.0)]
    pub duration: f32,
}

impl Goal for Emerge {
    /// When it is over.
    type State = Tick;
    const SHOWS: Activity = Activity::EMERGING;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        Some(cx.now.after_seconds(self.duration))
    }

    fn tick(&'static self, ends: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if cx.now < *ends {
            return Step::Until(*ends);
        }
        cx.trigger(&self.on_done, None);
        cx.rest(ticks(self.cooldown_time));
        Step::Done
    }
}
