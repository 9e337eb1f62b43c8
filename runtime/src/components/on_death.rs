use crate::prelude::*;

/// Fires an event when the entity dies.
#[derive(Debug, Json)]
#[json(component = "minecraft:on_death", shorthand = "trigger")]
pub struct OnDeath {
    /// The event, its receiver and its condition.
    #[json(flatten)]
    pub trigger: Trigger,
}

impl Component for OnDeath {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::Died(damage) = *notice {
            live.trigger(me, &self.trigger, &Occasion::of_damage(damage));
        }
    }
}
