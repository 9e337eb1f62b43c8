use crate::ai::Pulse;
use crate::prelude::*;

/// Pulses gently through the water.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.squid_idle")]
pub struct SquidIdle;

impl Goal for SquidIdle {
    type State = Pulse;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::IN_WATER;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Pulse> {
        Some(Pulse::aimless(cx.rng.between(-0.5, 0.5), cx))
    }

    fn tick(&'static self, pulse: &mut Pulse, cx: &mut MobCx<'_>) -> Step {
        pulse.swim(cx)
    }
}
