use crate::prelude::*;

/// Fires an event when the entity catches fire.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_ignite", shorthand = "trigger")]
pub struct OnIgnite {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}

impl Component for OnIgnite {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::Ignited = notice {
            live.trigger(me, &self.trigger, &Occasion::ALONE);
        }
    }
}
