use crate::prelude::*;

/// Fires an event after a delay.
#[derive(Debug, Json)]
#[json(component = "minecraft:timer")]
pub struct Timer {
    /// The delay, in seconds.
    pub time: Range,
    /// Delays to draw from, in place of `time`.
    pub random_time_choices: &'static [TimeChoice],
    /// Each round draws its delay anew.
    #[json(default = true)]
    pub random_interval: bool,
    /// It starts over after firing.
    #[json(default = true)]
    pub looping: bool,
    /// Fired when time is up.
    pub time_down_event: Trigger,
}

/// A delay that a timer may draw.
#[derive(Debug, Json)]
pub struct TimeChoice {
    /// Seconds.
    pub value: f32,
    /// Its share of the draws.
    #[json(default = 1)]
    pub weight: i32,
}

/// A timer that is running.
#[derive(Debug, Default, State)]
pub struct Countdown {
    pub(crate) ends: Tick,
    length_ticks: u32,
}

impl Timer {
    fn draw_ticks(&self, rng: &Rng) -> u32 {
        let choice = rng.pick_weighted(self.random_time_choices, |it| it.weight.max(0) as u32);
        choice.map_or_else(|| self.time.sample_ticks(rng), |choice| ticks(choice.value))
    }
}

impl Ticking for Timer {
    type State = Countdown;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Countdown {
        let length_ticks = self.draw_ticks(live.rng(me));
        Countdown { ends: live.now().after(length_ticks), length_ticks }
    }

    fn tick(&'static self, countdown: &mut Countdown, cx: &mut MobCx<'_>) -> Tick {
        if countdown.ends <= cx.now {
            cx.trigger(&self.time_down_event, None);
            if self.random_interval {
                countdown.length_ticks = self.draw_ticks(cx.rng);
            }
            countdown.ends =
                if self.looping { cx.now.after(countdown.length_ticks) } else { Tick::NEVER };
        }
        countdown.ends
    }
}
