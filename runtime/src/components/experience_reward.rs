use crate::prelude::*;

/// Experience that the entity gives.
#[derive(Debug, Json)]
#[json(component = "minecraft:experience_reward", unsimulated)]
pub struct ExperienceReward {
    /// Points for its death.
    pub on_death: Molang,
    /// Points for breeding it.
    pub on_bred: Molang,
}
