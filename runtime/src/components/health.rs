use crate::prelude::*;

/// How much damage the entity can take, in half hearts.
#[derive(Debug, Json)]
#[json(component = "minecraft:health", shorthand = "attribute")]
pub struct Health {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}

impl Component for Health {
    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        let (value, max) = self.attribute.draw(live.rng(me));
        live.drop_bonus(me, crate::traits::Stat::MaxHealth);
        let entity = &mut live[me];
        let boost = 4.0 * f32::from(entity.effects.level(Effect::HealthBoost));
        entity.max_health = max.unwrap_or(entity.max_health - boost) + boost;
        entity.health = value.unwrap_or(entity.health).min(entity.max_health);
    }
}
