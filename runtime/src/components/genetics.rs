use crate::prelude::*;

/// Gives the mob pairs of alleles that babies inherit, like a panda's.
#[derive(Debug, Json)]
#[json(component = "minecraft:genetics", unsimulated)]
pub struct Genetics {
    /// The genes.
    pub genes: &'static [Gene],
    /// Odds that an inherited allele is redrawn, from 0 to 1.
    #[json(default = 0.03125)]
    pub mutation_rate: f32,
}

/// A trait with a main and a hidden allele.
#[derive(Debug, Json)]
pub struct Gene {
    /// Matches it with the mate's gene.
    pub name: &'static str,
    /// What an allele is drawn from.
    pub allele_range: IntRange,
    /// Outcomes; the first that matches applies.
    pub genetic_variants: &'static [GeneticVariant],
    /// This gene's own odds of mutating; negative leaves them to the component.
    #[json(default = -1.0)]
    pub mutation_rate: f32,
    /// Only main alleles are passed on.
    pub use_simplified_breeding: bool,
}

/// An outcome of a gene. A negative allele is not tested.
#[derive(Debug, Json)]
pub struct GeneticVariant {
    /// The main allele must be in here.
    #[json(default = -1)]
    pub main_allele: IntRange,
    /// The hidden allele must be in here.
    #[json(default = -1)]
    pub hidden_allele: IntRange,
    /// At least one must be in here.
    #[json(default = -1)]
    pub either_allele: IntRange,
    /// Both must be in here.
    #[json(default = -1)]
    pub both_allele: IntRange,
    /// Fired on a new mob that matches.
    pub birth_event: Trigger,
}
