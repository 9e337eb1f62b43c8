use crate::prelude::*;

/// What the mob's babies are, and what they take from their parents.
#[derive(Debug, Json)]
#[json(component = "minecraft:offspring")]
pub struct Offspring {
    /// The baby's type for each type of mate.
    pub offspring_pairs: &'static [(EntityRef, EntityRef)],
    /// The baby's attributes mix those of its parents.
    #[json(default = true)]
    pub blend_attributes: bool,
    /// Attributes that are scattered around the parents' average.
    pub parent_centric_attribute_blending: &'static [KindId],
    /// Tame parents have tame babies.
    #[json(default = true)]
    pub inherit_tamed: bool,
    /// The parents' colours mix as dyes would.
    pub combine_parent_colors: bool,
    /// A rare variant that neither parent has.
    pub deny_parents_variant: DenyParentsVariant,
    /// Odds that a trait is not inherited.
    pub mutation_factor: MutationFactor,
    /// Where a mutated trait comes from.
    pub mutation_strategy: MutationStrategy,
    /// What a random `variant` is drawn from.
    pub random_variant_mutation_interval: IntRange,
    /// What a random `mark_variant` is drawn from.
    pub random_extra_variant_mutation_interval: IntRange,
    /// Properties that come from one parent or the other.
    pub property_inheritance: &'static [(PropertyId, InheritedProperty)],
}

/// Gives a baby a variant unlike its parents'.
#[derive(Debug, Json)]
pub struct DenyParentsVariant {
    /// The odds, from 0 to 1.
    pub chance: f32,
    /// The lowest variant drawn.
    pub min_variant: i32,
    /// The highest variant drawn.
    pub max_variant: i32,
}

/// The odds, from 0 to 1, that each trait mutates.
#[derive(Debug, Json)]
pub struct MutationFactor {
    /// For `variant`.
    pub variant: f32,
    /// For `mark_variant`.
    pub extra_variant: f32,
    /// For `color`.
    pub color: f32,
}

/// Where a mutated trait comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Json)]
pub enum MutationStrategy {
    /// The baby keeps what its spawn event gave it.
    None,
    /// It is drawn from the trait's interval.
    Random,
}

/// How a property passes to a baby.
#[derive(Debug, Json)]
pub struct InheritedProperty {
    /// Odds that it is not inherited, from 0 to 1.
    pub mutation_chance: f32,
    /// What it may become instead.
    pub mutation_values: &'static [&'static str],
}
