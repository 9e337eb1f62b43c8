use crate::prelude::*;

/// Fires an event when the mob loses its target.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_target_escape", shorthand = "trigger")]
pub struct OnTargetEscape {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}

impl Component for OnTargetEscape {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::TargetLost(target) = *notice {
            live.trigger(me, &self.trigger, &Occasion::with(target));
        }
    }
}
