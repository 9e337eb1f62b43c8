//! Genes, and how they are inherited.

use super::{Individual, Name};
use crate::prelude::*;

/// A gene, as the compiler bakes it.
#[derive(Debug)]
pub struct Gene {
    /// Its name.
    pub key: &'static str,
    /// Its name for players.
    pub name: &'static str,
    /// The stage at which a host paints its layers.
    pub phase: &'static str,
    /// Its place among the genes of that stage.
    pub priority: i32,
    /// Each allele's token and label.
    pub alleles: &'static [(&'static str, &'static str)],
    /// The numbers that each carrier has its own of.
    pub knobs: &'static [Knob],
    /// What its genotypes look like.
    pub expressions: &'static [Expression],
    /// The genotypes of mobs without parents, and their weights.
    pub founders: &'static [([u8; 2], u32)],
}

/// A number that is drawn for a founder, and passed on by one parent.
#[derive(Debug)]
pub struct Knob {
    /// Its name.
    pub name: &'static str,
    /// What it is drawn from.
    pub range: Range,
    /// It is a whole number, for seeding a pattern.
    pub is_seed: bool,
}

/// One outcome of a gene.
#[derive(Debug)]
pub struct Expression {
    /// Its name, which is also that of the trait that has its effects.
    pub id: &'static str,
    /// Its name for players.
    pub name: &'static str,
    /// What to tell them about it.
    pub description: &'static str,
    /// The pairs of alleles that show it, the lower index first.
    pub genotypes: &'static [[u8; 2]],
    /// It shows when no other does.
    pub is_fallback: bool,
    /// What a host paints on the coat.
    pub layers: &'static [Layer],
}

/// One coat of paint.
#[derive(Debug)]
pub struct Layer {
    /// What it is.
    pub name: &'static str,
    /// Where it goes.
    pub masks: &'static [Paint],
    /// What it does to the colour there.
    pub op: Option<Paint>,
}

/// A mask or an operation. Its meaning is up to the host that draws it.
#[derive(Debug)]
pub struct Paint {
    /// Its `type`.
    pub kind: &'static str,
    /// Its other keys.
    pub params: &'static [(&'static str, Param)],
}

/// A setting of a [`Paint`].
#[derive(Debug, PartialEq)]
pub enum Param {
    /// A boolean.
    Flag(bool),
    /// A number.
    Number(f32),
    /// `#rrggbb`.
    Color(u32),
    /// `$name`: an index into [`Genotype::knobs`].
    Knob(usize),
    /// Any other text.
    Text(&'static str),
    /// A list.
    List(&'static [Param]),
    /// An object.
    Map(&'static [(&'static str, Param)]),
}

/// The sex of a mob that has genes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub enum Sex {
    /// Female.
    Female,
    /// Male.
    Male,
}

/// What one mob carries of one gene.
#[derive(Clone, Debug, Default, State)]
pub struct Genotype {
    /// The tokens of its alleles, in the gene's order.
    pub alleles: [Name; 2],
    /// Its value of each of [`Gene::knobs`].
    pub knobs: Vec<f32>,
}

impl std::fmt::Display for Genotype {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}/{}", self.alleles[0], self.alleles[1])
    }
}

impl Gene {
    fn index_of(&self, token: &str) -> Option<u8> {
        self.alleles.iter().position(|it| it.0 == token).map(|at| at as u8)
    }

    fn tokens(&self, mut pair: [u8; 2]) -> [Name; 2] {
        pair.sort_unstable();
        pair.map(|at| self.alleles[usize::from(at)].0.into())
    }

    /// One allele from each parent; a founder stands in for a parent without the gene.
    pub(super) fn draw(&self, parents: [Option<&Individual>; 2], rng: &Rng) -> Genotype {
        let parents = parents.map(|it| it?.genotype(self.key));
        let founder = || rng.pick_weighted(self.founders, |it| it.1).map_or([0; 2], |it| it.0);
        let gamete = |parent: Option<&Genotype>| {
            let side = rng.below(2) as usize;
            parent
                .and_then(|it| self.index_of(&it.alleles[side]))
                .unwrap_or_else(|| founder()[side])
        };
        let pair = if matches!(parents, [None, None]) { founder() } else { parents.map(gamete) };
        let knobs = self.knobs.iter().enumerate().map(|(at, knob)| {
            let inherited = parents[rng.below(2) as usize].and_then(|it| it.knobs.get(at).copied());
            let value = inherited.unwrap_or_else(|| knob.range.sample(rng));
            if knob.is_seed { value.floor() } else { value }
        });
        Genotype { alleles: self.tokens(pair), knobs: knobs.collect() }
    }
}

impl Individual {
    /// What it carries of the gene with this key.
    pub fn genotype(&self, key: &str) -> Option<&Genotype> {
        self.genotypes.get(key)
    }

    pub(super) fn expression_index(&self, gene: &Gene) -> Option<usize> {
        let [a, b] = self.genotype(gene.key)?.alleles.each_ref().map(|token| gene.index_of(token));
        let pair = [a.min(b)?, a.max(b)?];
        let listed = gene.expressions.iter().position(|it| it.genotypes.contains(&pair));
        listed.or_else(|| gene.expressions.iter().position(|it| it.is_fallback))
    }
}

impl Entity {
    /// Each of its genes, what it carries of it, and what shows.
    pub fn genes(
        &self,
    ) -> impl Iterator<Item = (&'static Gene, &Genotype, Option<&'static Expression>)> {
        self.def().nature.into_iter().flat_map(|it| it.genes).filter_map(|&(gene, _)| {
            let individual = self.individual()?;
            let shown = individual.expression_index(gene).map(|at| &gene.expressions[at]);
            Some((gene, individual.genotype(gene.key)?, shown))
        })
    }

    /// Whether its sex lets it breed with `mate`.
    pub(crate) fn suits_sex_of(&self, mate: &Entity) -> bool {
        let sex = |it: &Entity| it.individual()?.sex;
        !self.def().nature.is_some_and(|it| it.needs_both_sexes)
            || sex(self).is_none()
            || sex(self) != sex(mate)
    }
}

impl Live<'_> {
    /// Gives a mob two alleles of one of its genes.
    pub fn set_genotype(
        &mut self,
        me: EntityId,
        key: &str,
        alleles: [&str; 2],
    ) -> Result<(), UnknownName> {
        let genes = self.entity(me).and_then(|it| it.def().nature).map_or(&[][..], |it| it.genes);
        let unknown = || UnknownName::new("gene", key, genes.iter().map(|it| it.0.key));
        let (gene, _) = genes.iter().find(|it| it.0.key == key).ok_or_else(unknown)?;
        let [a, b] = alleles.map(|token| {
            gene.index_of(token).ok_or_else(|| {
                UnknownName::new("allele", token, gene.alleles.iter().map(|it| it.0))
            })
        });
        let alleles = gene.tokens([a?, b?]);
        self.alter(me, |it| it.genotypes.entry(gene.key.into()).or_default().alleles = alleles);
        Ok(())
    }

    /// Sets a mob's sex, and says whether it has one.
    pub fn set_sex(&mut self, me: EntityId, sex: Sex) -> bool {
        self.entity(me).and_then(|it| it.individual()?.sex).is_some()
            && self.alter(me, |it| it.sex = Some(sex))
    }
}
