//! Who may appear where and in what company, and natural spawning by those rules.

mod census;
mod condition;
mod cycle;
mod egg;
mod habitat;
mod herd;
mod limits;
mod refusal;
mod site;
mod visitor;

pub(crate) use census::Census;
pub use condition::*;
pub(crate) use cycle::Spawner;
pub use herd::{Herd, Permutation};
pub use limits::{Members, PoolCap, Quota, SpawnLimits};
pub use refusal::Refusal;
pub use site::{Medium, Site};
use visitor::TraderSchedule;

use crate::prelude::*;

/// One file of `spawn_rules/`, compiled.
#[derive(Debug)]
pub struct SpawnRule {
    /// Its namespaced name.
    pub identifier: &'static str,
    /// The entity of that name. A rule without one names what it spawns in `permute_type`.
    pub entity: Option<EntityTypeId>,
    /// Whose population cap its mobs count against.
    pub pool: Pool,
    /// The file that defines it.
    pub source: Source,
    /// Its conditions, each with its line in the file. Each one that holds is a chance to spawn.
    pub conditions: &'static [(u32, Condition)],
}

/// A `population_control`: mobs that share a population cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Json)]
pub enum Pool {
    /// Land animals.
    Animal,
    /// Hostile mobs.
    Monster,
    /// Swimmers.
    WaterAnimal,
    /// Small fish.
    WaterAmbient,
    /// Bats.
    Ambient,
    /// Patrols.
    Pillager,
    /// Village cats.
    Cat,
    /// Villagers.
    Villager,
}

impl Pool {
    /// The pack's spelling.
    pub fn name(self) -> &'static str {
        match self {
            Self::Animal => "animal",
            Self::Monster => "monster",
            Self::WaterAnimal => "water_animal",
            Self::WaterAmbient => "water_ambient",
            Self::Ambient => "ambient",
            Self::Pillager => "pillager",
            Self::Cat => "cat",
            Self::Villager => "villager",
        }
    }
}

/// A condition that holds at some site, and its rule.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    /// The rule.
    pub rule: &'static SpawnRule,
    /// The condition.
    pub condition: &'static Condition,
}

impl Candidate {
    fn draw(candidates: &[Self], rng: &Rng) -> Option<Self> {
        let drawn = *rng.pick_weighted(candidates, |it| it.condition.weight.default as u32)?;
        (rng.below(drawn.condition.weight.rarity as u32) == 0).then_some(drawn)
    }
}

impl Registry {
    fn spawn_conditions(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.spawn_rules.iter().flat_map(|&rule| {
            rule.conditions.iter().map(move |(_, condition)| Candidate { rule, condition })
        })
    }

    /// The spawn rule with this identifier. Without a namespace it means `minecraft:`.
    pub fn find_spawn_rule(&self, name: &str) -> Result<&'static SpawnRule, UnknownName> {
        let rules = self.spawn_rules.iter().copied();
        let rule = rules.clone().find(|rule| goes_by(rule.identifier, name));
        rule.ok_or_else(|| UnknownName::new("spawn rule", name, rules.map(|rule| rule.identifier)))
    }
}

impl Scene {
    /// Everything that may spawn at a site, in the order of the rules.
    pub fn spawn_candidates(&self, site: &Site, rng: &Rng) -> impl Iterator<Item = Candidate> {
        self.registry.spawn_conditions().filter(move |it| it.refusal(self, site, rng).is_none())
    }

    /// Draws what spawns at a site, by weight. `rarity` discards some draws.
    pub fn draw_spawn(&self, site: &Site, rng: &Rng) -> Option<Candidate> {
        let candidates: smallvec::SmallVec<[_; 32]> = self.spawn_candidates(site, rng).collect();
        Candidate::draw(&candidates, rng)
    }
}
