use crate::prelude::*;

/// Fires events for as long as their filters pass.
#[derive(Debug, Json)]
#[json(component = "minecraft:environment_sensor", shorthand = "triggers")]
pub struct EnvironmentSensor {
    /// Each is tried every tick.
    pub triggers: &'static [Trigger],
}

impl Ticking for EnvironmentSensor {
    type State = ();

    fn needs(&self) -> Status {
        self.triggers.iter().map(|trigger| trigger.filters.needs()).collect()
    }

    fn restless_while(&self) -> Status {
        self.triggers.iter().map(|trigger| trigger.filters.varies_while()).collect()
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        for trigger in self.triggers {
            cx.trigger(trigger, None);
        }
        cx.next_tick()
    }
}
