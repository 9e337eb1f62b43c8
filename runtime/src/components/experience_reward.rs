use crate::prelude::*;

/// Experience that the entity gives.
#[derive(Debug, Json)]
#[json(component = "minecraft:experience_reward")]
pub struct ExperienceReward {
    /// Points for its death.
    pub on_death: Molang,
    /// Points for breeding it.
    pub on_bred: Molang,
}

impl Component for ExperienceReward {
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        if let Notice::Died(damage) = *notice
            && live.leaves_drops(me)
        {
            let points = self.on_death.eval(&live.view(me, &Occasion::of_damage(damage)));
            live.drop_experience(live[me].position(), points.round() as u32);
        }
    }
}
