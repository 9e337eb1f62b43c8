use crate::prelude::*;

/// Fires an event as its time of day comes round.
#[derive(Debug, Json)]
#[json(component = "minecraft:scheduler")]
pub struct Scheduler {
    /// The first whose filters pass is the current one.
    pub scheduled_events: &'static [Trigger],
    /// The shortest wait between looks at the list, in seconds.
    pub min_delay_secs: f32,
    /// The longest wait, in seconds.
    pub max_delay_secs: f32,
}

impl Ticking for Scheduler {
    /// The position of the current entry.
    type State = Option<u32>;

    fn tick(&'static self, current: &mut Option<u32>, cx: &mut MobCx<'_>) -> Tick {
        let found = (0..).zip(self.scheduled_events).find(|(_, entry)| cx.passes(entry.filters));
        let position = found.map(|(position, _)| position);
        if std::mem::replace(current, position) != position
            && let Some((_, &Trigger { event: Some(event), target, .. })) = found
        {
            cx.later(move |live, me| live.fire_on(me, event, target, &Occasion::ALONE));
        }
        cx.now.after_seconds(cx.rng.between(self.min_delay_secs, self.max_delay_secs))
    }
}
