use crate::ai::{Bout, Melee, is_within_reach};
use crate::prelude::*;

/// Chases its target and strikes part of the way through a swing, if the target is still in reach.
/// `attack_duration` sets the pace, in place of `cooldown_time`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.delayed_attack")]
pub struct DelayedAttack {
    /// What the close-combat goals have in common.
    #[json(flatten)]
    pub melee: Melee,
    /// Seconds that a swing takes; also the time between swings.
    #[json(default = 0.75)]
    pub attack_duration: f32,
    /// How far into the swing the blow lands, from 0 to 1.
    #[json(default = 0.5)]
    pub hit_delay_pct: f32,
    /// Played with the swing.
    #[json(default = "attack.strong")]
    pub sound_event: &'static str,
    /// Its reach, as a multiple of its width.
    #[json(default = 1.5)]
    pub reach_multiplier: f32,
    /// Keeps after the target when a path runs out.
    #[json(default = true)]
    pub track_target: bool,
}

/// A fight with slow blows.
#[derive(Debug, State)]
pub struct SlowBout {
    /// It is ready when the swing is over.
    bout: Bout,
    /// When the blow of this swing lands; `NEVER` if none is coming.
    lands_at: Tick,
}

impl Goal for DelayedAttack {
    type State = SlowBout;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::HAS_TARGET;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<SlowBout> {
        let mut bout = self.melee.start(cx)?;
        bout.ready_at = cx.me.combat.struck_at.after_seconds(self.attack_duration - self.wind_up());
        Some(SlowBout { bout, lands_at: Tick::NEVER })
    }

    fn tick(&'static self, fight: &mut SlowBout, cx: &mut MobCx<'_>) -> Step {
        let Some(target) = self.melee.foe(&fight.bout, cx) else {
            return Step::Done;
        };
        let reaches = is_within_reach(cx.me, target, self.reach_multiplier) && cx.sees(target);
        if fight.lands_at <= cx.now {
            fight.lands_at = Tick::NEVER;
            if reaches {
                self.melee.strike(target, cx);
            }
        }
        if fight.bout.ready_at <= cx.now {
            let swings = reaches && cx.has_ahead(target.position(), self.melee.melee_fov);
            if swings {
                fight.lands_at = cx.now.after(ticks(self.wind_up()).max(1));
                fight.bout.ready_at =
                    cx.now.after_seconds(self.attack_duration).max(fight.lands_at);
                cx.utter(Some(self.sound_event));
            }
            if swings != cx.me.is(Status::DELAYED_ATTACKING) {
                cx.set_status(Status::DELAYED_ATTACKING, swings);
            }
        }
        if !reaches {
            return self.melee.chase(target, self.track_target, cx);
        }
        cx.nav.face(target.eyes());
        Step::Continue
    }

    fn stop(&'static self, _: SlowBout, cx: &mut MobCx<'_>) {
        cx.set_status(Status::DELAYED_ATTACKING, false);
    }
}

impl DelayedAttack {
    /// Seconds from the start of a swing to its blow.
    fn wind_up(&self) -> f32 {
        self.attack_duration * self.hit_delay_pct.clamp(0.0, 1.0)
    }
}
