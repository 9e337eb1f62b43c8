use crate::prelude::*;

/// Counts the time that the entity spends away from water and rain.
#[derive(Debug, Json)]
#[json(component = "minecraft:drying_out_timer")]
pub struct DryingOutTimer {
    /// Seconds until it is dry.
    pub total_time: f32,
    /// Seconds won back by a splash of water.
    pub water_bottle_refill_time: f32,
    /// Fired when it is dry.
    pub dried_out_event: Trigger,
    /// Fired when it gets wet in time.
    pub stopped_drying_out_event: Trigger,
    /// Fired when it gets wet after drying out.
    pub recover_after_dried_out_event: Trigger,
}

/// How dry an entity is.
#[derive(Clone, Copy, Debug, Default, State)]
pub enum Dryness {
    /// It is in water or rain.
    #[default]
    Wet,
    /// It will be dry at this time.
    Drying(Tick),
    /// It has dried out.
    Dry,
}

impl Ticking for DryingOutTimer {
    type State = Dryness;

    fn start(&'static self, live: &mut Live<'_>, _: EntityId) -> Dryness {
        Dryness::Drying(live.now().after_seconds(self.total_time))
    }

    fn tick(&'static self, dryness: &mut Dryness, cx: &mut MobCx<'_>) -> Tick {
        let (next, trigger) = match (*dryness, cx.scene.is_wet(cx.me)) {
            (Dryness::Wet, false) => (Dryness::Drying(cx.now.after_seconds(self.total_time)), None),
            (Dryness::Drying(_), true) => (Dryness::Wet, Some(&self.stopped_drying_out_event)),
            (Dryness::Drying(dry_at), false) if dry_at <= cx.now => {
                (Dryness::Dry, Some(&self.dried_out_event))
            }
            (Dryness::Dry, true) => (Dryness::Wet, Some(&self.recover_after_dried_out_event)),
            (same, _) => (same, None),
        };
        *dryness = next;
        if let Some(trigger) = trigger {
            cx.trigger(trigger, None);
        }
        cx.next_tick()
    }
}

impl Live<'_> {
    /// Splashes an entity with a bottle of water, which puts out its fire and keeps it moist.
    pub(crate) fn splash_with_water(&mut self, id: EntityId) {
        self.extinguish(id);
        let Some(timer) = self.entity(id).and_then(Entity::get::<DryingOutTimer>) else { return };
        let (now, refill) = (self.now(), timer.water_bottle_refill_time);
        let Some(dryness) = self.state_mut::<DryingOutTimer>(id).filter(|_| refill > 0.0) else {
            return;
        };
        match *dryness {
            Dryness::Wet => {}
            Dryness::Drying(dry_at) => {
                *dryness = Dryness::Drying(
                    dry_at.after_seconds(refill).min(now.after_seconds(timer.total_time)),
                );
            }
            Dryness::Dry => {
                *dryness = Dryness::Drying(now.after_seconds(refill));
                self.trigger(id, &timer.recover_after_dried_out_event, &Occasion::ALONE);
            }
        }
    }
}
