use crate::prelude::*;

/// Jumps and cheers after winning a raid.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.celebrate")]
pub struct Celebrate {
    /// The cheer.
    #[json(default = "celebrate")]
    pub celebration_sound: &'static str,
    /// Seconds between jumps.
    #[json(default = [1.0, 3.5])]
    pub jump_interval: Range,
    /// How long it lasts, in seconds.
    #[json(default = 30.0)]
    pub duration: f32,
    /// Fired when the time is up.
    pub on_celebration_end_event: Trigger,
    /// Seconds between sounds.
    #[json(default = [2.0, 7.0])]
    pub sound_interval: Range,
}

impl Goal for Celebrate {
    type State = Celebration;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::JUMP);
    const SHOWS: Activity = Activity::CELEBRATING;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Celebration> {
        Some(Celebration {
            ends_at: cx.now.after_seconds(self.duration),
            jump_due: cx.now,
            sound_due: cx.now,
        })
    }

    fn tick(&'static self, party: &mut Celebration, cx: &mut MobCx<'_>) -> Step {
        if party.ends_at <= cx.now {
            cx.trigger(&self.on_celebration_end_event, None);
            cx.rest(TICKS_PER_SECOND);
            return Step::Done;
        }
        if party.jump_due <= cx.now {
            party.jump_due = cx.now.after(self.jump_interval.sample_ticks(cx.rng));
            cx.nav.jump();
        }
        cx.call_out(Some(self.celebration_sound), self.sound_interval, &mut party.sound_due);
        Step::Until(party.ends_at.min(party.jump_due).min(party.sound_due))
    }
}

/// When a celebrating mob next does what.
#[derive(Debug, State)]
pub struct Celebration {
    ends_at: Tick,
    jump_due: Tick,
    sound_due: Tick,
}
