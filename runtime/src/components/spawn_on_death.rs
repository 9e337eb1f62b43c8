use crate::prelude::*;

/// Leaves other entities behind on death, as a slime does.
#[derive(Debug, Json)]
#[json(component = "minecraft:spawn_on_death")]
pub struct SpawnOnDeath {
    /// Their type; without one, the entity's own.
    pub entity_to_spawn: Option<EntityRef>,
    /// How many.
    #[json(default = 1)]
    pub spawn_amount: i32,
    /// How many more, drawn at random.
    pub additional_spawn_range: IntRange,
    /// Must pass for any to appear.
    pub filters: Filter,
    /// They bear its name.
    #[json(default = true)]
    pub inherit_parent_name: bool,
    /// How they count as having come about.
    pub spawn_method: SpawnMethod,
}

impl Component for SpawnOnDeath {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        let Notice::Died(damage) = *notice else { return };
        if !live.passes(me, self.filters, &Occasion::of_damage(damage)) {
            return;
        }
        let entity = self.entity_to_spawn.unwrap_or(EntityRef::from(live[me].def().id));
        let count =
            self.spawn_amount.saturating_add(self.additional_spawn_range.sample(live.rng(me)));
        for _ in 0..count.min(MAX_BROOD) {
            if let Some(child) = live.spawn_beside(me, entity, self.spawn_method.cause())
                && self.inherit_parent_name
            {
                live[child].name = live[me].name.clone();
            }
        }
    }
}
