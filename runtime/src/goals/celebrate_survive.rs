use crate::prelude::*;

/// Sets off fireworks after a raid is beaten. The rockets are the host's to show.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.celebrate_survive")]
pub struct CelebrateSurvive {
    /// Seconds between rockets.
    #[json(default = [10.0, 20.0])]
    pub fireworks_interval: Range,
    /// How long it lasts, in seconds.
    #[json(default = 30.0)]
    pub duration: f32,
    /// Fired when the time is up.
    pub on_celebration_end_event: Trigger,
}

impl Goal for CelebrateSurvive {
    /// When it ends, and when the next rocket is due.
    type State = (Tick, Tick);
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<(Tick, Tick)> {
        Some((
            cx.now.after_seconds(self.duration),
            cx.now.after(self.fireworks_interval.sample_ticks(cx.rng)),
        ))
    }

    fn tick(&'static self, (ends_at, rocket_due): &mut (Tick, Tick), cx: &mut MobCx<'_>) -> Step {
        if *ends_at <= cx.now {
            cx.trigger(&self.on_celebration_end_event, None);
            cx.rest(TICKS_PER_SECOND);
            return Step::Done;
        }
        if *rocket_due <= cx.now {
            *rocket_due =
                cx.now.after(self.fireworks_interval.sample_ticks(cx.rng).max(TICKS_PER_SECOND));
            if cx.is_outdoors() {
                cx.later(launch);
            }
        }
        Step::Until(*ends_at.min(rocket_due))
    }
}

fn launch(live: &mut Live<'_>, me: EntityId) {
    live.play_sound(me, "celebrate");
    let overhead = live[me].above(live[me].body.size.y);
    live.output(Output::Firework { entity: me, position: overhead });
}
