use crate::prelude::*;

/// Base melee damage, in half hearts, for an entity without `minecraft:attack`.
#[derive(Debug, Json)]
#[json(component = "minecraft:attack_damage", shorthand = "attribute")]
pub struct AttackDamage {
    /// The amount and its bounds.
    #[json(flatten)]
    pub attribute: Attribute,
}
