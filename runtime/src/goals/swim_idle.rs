use crate::prelude::*;

/// Rests in the water.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.swim_idle")]
pub struct SwimIdle {
    /// Seconds of rest.
    #[json(default = 5.0)]
    pub idle_time: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.1)]
    pub success_rate: f32,
}

impl Goal for SwimIdle {
    type State = Tick;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::IN_WATER;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.success_rate)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Tick> {
        Some(cx.now.after_seconds(self.idle_time))
    }

    fn tick(&'static self, ends_at: &mut Tick, cx: &mut MobCx<'_>) -> Step {
        if cx.now < *ends_at && cx.me.is(Self::NEEDS) { cx.check_back() } else { Step::Done }
    }
}
