use crate::prelude::*;

/// Gives the mob pairs of alleles that babies inherit, like a panda's.
#[derive(Debug, Json)]
#[json(component = "minecraft:genetics")]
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

impl Ticking for Genetics {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        if cx.me.extra.alleles.is_empty() {
            cx.later(|live, me| self.endow(live, me, None, None));
        }
        Tick::NEVER
    }
}

/// A mob's two alleles of one gene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub(crate) struct Alleles {
    /// The one that counts first.
    pub main: i32,
    /// The other.
    pub hidden: i32,
}

impl Genetics {
    /// Gives a new mob its alleles and fires their events, unless it was spawned with one of those.
    pub(crate) fn endow(
        &self,
        live: &mut Live<'_>,
        me: EntityId,
        parents: Option<(EntityId, EntityId)>,
        spawned_with: Option<EventId>,
    ) {
        let parents = parents.map_or([None; 2], |(a, b)| [live.entity(a), live.entity(b)]);
        let alleles: Vec<_> =
            self.genes.iter().map(|gene| self.inherit(gene, parents, live.rng(me))).collect();
        for (gene, &pair) in self.genes.iter().zip(&alleles) {
            let mut variants = gene.genetic_variants.iter();
            let is_decided = spawned_with.is_some()
                && variants.clone().any(|it| it.birth_event.event == spawned_with);
            if let Some(variant) = variants.find(|it| it.matches(pair)).filter(|_| !is_decided) {
                live.trigger(me, &variant.birth_event, &Occasion::ALONE);
            }
        }
        live[me].extra.alleles = alleles;
    }

    fn inherit(&self, gene: &Gene, parents: [Option<&Entity>; 2], rng: &Rng) -> Alleles {
        let mutation_rate =
            if gene.mutation_rate < 0.0 { self.mutation_rate } else { gene.mutation_rate };
        let passed_on = |parent: &Entity| {
            let position =
                parent.get::<Self>()?.genes.iter().position(|it| it.name == gene.name)?;
            let pair = parent.extra.alleles.get(position).filter(|_| !rng.chance(mutation_rate))?;
            Some(if gene.use_simplified_breeding || rng.chance(0.5) {
                pair.main
            } else {
                pair.hidden
            })
        };
        let [a, b] = parents.map(|parent| {
            parent.and_then(passed_on).unwrap_or_else(|| gene.allele_range.sample(rng))
        });
        if rng.chance(0.5) {
            Alleles { main: a, hidden: b }
        } else {
            Alleles { main: b, hidden: a }
        }
    }
}

impl GeneticVariant {
    fn matches(&self, Alleles { main, hidden }: Alleles) -> bool {
        let admits = |range: IntRange, allele| range.max < 0 || range.contains(allele);
        admits(self.main_allele, main)
            && admits(self.hidden_allele, hidden)
            && (admits(self.either_allele, main) || admits(self.either_allele, hidden))
            && admits(self.both_allele, main)
            && admits(self.both_allele, hidden)
    }
}
