use crate::prelude::*;

/// Times a pause between hunts. It stops no attack by itself: target filters test for it with
/// `has_component`, and its event removes it.
#[derive(Debug, Json)]
#[json(component = "minecraft:attack_cooldown")]
pub struct AttackCooldown {
    /// How long, in seconds.
    #[json(default = [0.0, 1.0])]
    pub attack_cooldown_time: Range,
    /// Fired when the time is up.
    pub attack_cooldown_complete_event: Trigger,
}

impl Ticking for AttackCooldown {
    /// When the time is up.
    type State = Tick;

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> Tick {
        live.now().after(self.attack_cooldown_time.sample_ticks(live.rng(me)))
    }

    fn tick(&'static self, ends: &mut Tick, cx: &mut MobCx<'_>) -> Tick {
        if *ends <= cx.now {
            cx.trigger(&self.attack_cooldown_complete_event, None);
            *ends = Tick::NEVER;
        }
        *ends
    }
}
