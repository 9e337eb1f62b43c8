use crate::prelude::*;

/// Fires an event when the mob gains a target.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_target_acquired", shorthand = "trigger")]
pub struct OnTargetAcquired {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}

impl Component for OnTargetAcquired {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::TargetAcquired(target) = *notice {
            live.trigger(me, &self.trigger, &Occasion::with(target));
        }
    }
}
