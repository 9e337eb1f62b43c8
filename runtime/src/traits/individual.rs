//! What one mob has of its type's nature.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::definition::among;
use super::places::HOME;
use super::stats::{Modifiers, STORED};
use super::{Cue, Genotype, Member, Name, Nature, Pool, Sex, TraitDef, TraitSet, Variant};
use crate::components::Traits;
use crate::prelude::*;

/// The state of a mob's traits and genes.
#[derive(Clone, Debug, Default, State)]
pub struct Individual {
    pub(super) sex: Option<Sex>,
    pub(super) genotypes: BTreeMap<Name, Genotype>,
    variant: Option<Name>,
    /// Traits granted for a time, and until when.
    pub(super) lent: BTreeMap<Name, Tick>,
    pub(super) discovered: Vec<Name>,
    pub(super) pools: BTreeMap<Name, f32>,
    pub(super) fields: BTreeMap<Name, f32>,
    pub(super) waypoints: BTreeMap<Name, Vec<DVec3>>,
    /// When each rule may next fire.
    pub(super) ready_at: BTreeMap<Name, Tick>,
    /// What each rule that waits for a change last saw.
    pub(super) seen: BTreeMap<Name, f32>,
    pub(super) modifiers: Modifiers,
    /// What those have added to the attributes that are stored.
    pub(super) bonuses: [f32; STORED.len()],
    /// A component has set one of those attributes since.
    pub(super) is_unsettled: bool,
    pub(super) is_glowing: bool,
    #[state(skip)]
    in_force: OnceLock<TraitSet>,
}

impl Individual {
    /// Its sex, if it has genes.
    pub fn sex(&self) -> Option<Sex> {
        self.sex
    }

    /// The preset that it spawned with.
    pub fn variant(&self) -> Option<&str> {
        self.variant.as_deref()
    }

    /// How much is in a pool.
    pub fn level(&self, pool: &Pool) -> f32 {
        self.pools.get(pool.id).copied().unwrap_or(pool.initial)
    }

    /// What `set_state` last wrote under a name; 0 at first.
    pub fn field(&self, name: &str) -> f32 {
        self.fields.get(name).copied().unwrap_or(0.0)
    }

    /// Whether players may be told of a trait.
    pub fn shows(&self, def: &TraitDef) -> bool {
        !def.is_hidden || self.discovered.iter().any(|id| id == def.id)
    }

    #[inline]
    pub(super) fn in_force(&self, nature: &Nature) -> TraitSet {
        *self.in_force.get_or_init(|| {
            let variant = nature.variants.iter().find(|it| Some(it.0.id) == self.variant());
            let lent = self.lent.keys().fold(0, |set, id| set | nature.named(id));
            let expressed = nature.genes.iter().filter_map(|&(gene, first)| {
                Some(1 << (usize::from(first) + self.expression_index(gene)?))
            });
            let own = nature.innate | variant.map_or(0, |it| it.1);
            nature.resolve(own, lent | expressed.sum::<TraitSet>())
        })
    }
}

impl Entity {
    /// The state of its traits and genes, if it has any.
    #[inline]
    pub fn individual(&self) -> Option<&Individual> {
        if self.has::<Traits>() { self.extra.individual.as_deref() } else { None }
    }

    pub(super) fn individual_mut(&mut self) -> Option<&mut Individual> {
        if self.has::<Traits>() { self.extra.individual.as_deref_mut() } else { None }
    }

    #[inline]
    pub(super) fn members(&self) -> impl Iterator<Item = &'static Member> + use<> {
        let (members, set) = match self.def().nature.zip(self.individual()) {
            Some((nature, individual)) => (nature.members, individual.in_force(nature)),
            None => (&[][..], 0),
        };
        among(members, set)
    }

    /// Its traits that are in force, and its genes' expressions.
    #[inline]
    pub fn traits(&self) -> impl Iterator<Item = &'static TraitDef> + use<> {
        self.members().map(|member| member.def)
    }

    /// Whether a trait or an expression is in force.
    pub fn has_trait(&self, id: &str) -> bool {
        self.traits().any(|def| goes_by(def.id, id))
    }

    /// The preset that it spawned with.
    pub(crate) fn preset(&self) -> Option<&'static Variant> {
        let (nature, id) = (self.def().nature?, self.individual()?.variant()?);
        nature.variants.iter().map(|it| it.0).find(|it| it.id == id)
    }

    /// Settles the variant of a mob that is being created.
    pub(crate) fn set_preset(&mut self, variant: &'static Variant) {
        self.extra.individual.get_or_insert_default().variant = Some(variant.id.into());
    }
}

impl Live<'_> {
    /// Gives a new mob its variant, sex and genes, from its `parents` if it has any.
    pub(crate) fn endow_traits(&mut self, me: EntityId, parents: Option<(EntityId, EntityId)>) {
        let Some(nature) = self[me].def().nature.filter(|_| self[me].has::<Traits>()) else {
            return;
        };
        let (rng, cx) = (self.rng(me), self.view(me, &Occasion::ALONE));
        let couple = parents.map(<[EntityId; 2]>::from);
        let parents =
            couple.map(|ids| ids.map(|id| self.entities.get(id).and_then(Entity::individual)));
        let variant = match parents {
            _ if self[me].preset().is_some() => self[me].preset().map(|it| it.id.into()),
            Some(parents) => parents[rng.below(2) as usize].and_then(|it| it.variant.clone()),
            None => {
                let fitting = Vec::from_iter(
                    nature.variants.iter().map(|it| it.0).filter(|it| it.when.holds(&cx)),
                );
                rng.pick_weighted(fitting, |it| it.weight).map(|it| it.id.into())
            }
        };
        let genes = nature
            .genes
            .iter()
            .map(|(gene, _)| (gene.key.into(), gene.draw(parents.unwrap_or_default(), rng)));
        let individual = Individual {
            variant,
            genotypes: genes.collect(),
            sex: rng.pick(&[Sex::Female, Sex::Male]).copied().filter(|_| !nature.genes.is_empty()),
            waypoints: [(HOME.into(), vec![self[me].position()])].into(),
            ..Individual::default()
        };
        let is_whole = self[me].health >= self[me].max_health;
        self[me].extra.individual = Some(Box::new(individual));
        self.settle_traits(me);
        if is_whole {
            self[me].health = self[me].max_health;
        }
        self.cue(me, Occasion::ALONE, |cue| matches!(cue, Cue::Spawn));
        for parent in couple.into_iter().flatten() {
            self.cue(parent, Occasion::with(me), |cue| matches!(cue, Cue::Breed));
        }
    }

    /// Changes what decides a mob's traits, and brings it in line. Says whether it has any.
    pub(super) fn alter(&mut self, me: EntityId, change: impl FnOnce(&mut Individual)) -> bool {
        let Some(individual) = self.entity_mut(me).and_then(Entity::individual_mut) else {
            return false;
        };
        change(individual);
        individual.in_force.take();
        self.settle_traits(me);
        self.state_mut::<Traits>(me).into_iter().for_each(|watch| watch.forget_plan());
        true
    }

    /// Adds to one of a mob's pools, or takes from it.
    pub(crate) fn fill_pool(
        &mut self,
        me: EntityId,
        pool: &'static Pool,
        amount: f32,
    ) -> Option<()> {
        let before = self.entities.get(me)?.individual()?.level(pool);
        let level = (before + amount).min(pool.max).max(pool.min);
        if level != before {
            self[me].individual_mut()?.pools.insert(pool.id.into(), level);
            // `on_empty` and `on_full` must not miss a moment at either end.
            if level == pool.min || level == pool.max {
                self.wake::<Traits>(me);
            }
        }
        Some(())
    }

    /// Lends a mob a trait, outside its budget, for ever if `duration_ticks` is `u32::MAX`.
    /// Says whether its type can have that trait.
    pub fn grant_trait(&mut self, me: EntityId, id: &str, duration_ticks: u32) -> bool {
        let members =
            self.entity(me).and_then(|it| it.def().nature).map_or(&[][..], |it| it.members);
        let until = self.now().after(duration_ticks);
        let member = members.iter().find(|it| it.def.id == id);
        member.is_some_and(|member| {
            self.alter(me, |it| _ = it.lent.insert(member.def.id.into(), until))
        })
    }

    /// Takes back a lent trait.
    pub fn revoke_trait(&mut self, me: EntityId, id: &str) {
        self.alter(me, |it| _ = it.lent.remove(id));
    }

    /// Writes a field that a mob's conditions can read as `state`.
    pub(crate) fn set_trait_state(&mut self, me: EntityId, name: &'static str, value: f32) {
        if let Some(individual) = self.entity_mut(me).and_then(Entity::individual_mut) {
            individual.fields.insert(name.into(), value);
        }
    }
}
