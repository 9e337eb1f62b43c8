//! What a trait gives for as long as a condition holds.

use smallvec::SmallVec;

use super::{Amount, Cue, Nature, Signal};
use crate::prelude::*;

/// A lasting effect.
#[derive(Debug)]
pub struct Passive {
    /// Must hold. An attribute's modifier is scaled by its value.
    pub when: Signal,
    /// What it gives.
    pub boon: Boon,
}

/// What a [`Passive`] gives.
#[derive(Debug)]
pub enum Boon {
    /// A way of moving or surviving.
    Traversal(Traversal),
    /// An amount added to an attribute.
    Add(Stat, Amount),
    /// A share of an attribute's sum added to it.
    Scale(Stat, Amount),
    /// Light, for the host to show.
    Glow(Glow),
}

/// Light that a mob gives off.
#[derive(Debug, PartialEq)]
pub struct Glow {
    /// Its level, up to 15.
    pub light: u8,
    /// The parts of the coat that are drawn at full brightness.
    pub parts: &'static [&'static str],
}

/// An attribute that traits can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the attribute of that name")]
pub enum Stat {
    MovementSpeed,
    JumpStrength,
    MaxHealth,
    Armor,
    KnockbackResistance,
}

impl Stat {
    pub(super) const ALL: [Self; 5] = [
        Self::MovementSpeed,
        Self::JumpStrength,
        Self::MaxHealth,
        Self::Armor,
        Self::KnockbackResistance,
    ];
}

bitflags::bitflags! {
    /// Ways of moving and surviving that traits give.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traversal: u8 {
        /// Water bears it.
        const WALK_ON_WATER = 1 << 0;
        /// Lava bears it.
        const WALK_ON_LAVA = 1 << 1;
        /// Fire and lava do it no harm.
        const FIRE_IMMUNE = 1 << 2;
        /// Falls do it no harm.
        const FALL_IMMUNE = 1 << 3;
        /// It flies.
        const FLIGHT = 1 << 4;
        /// It does not drown.
        const UNDERWATER_BREATHING = 1 << 5;
        /// Its routes keep out of water.
        const WATER_AVERSE = 1 << 6;
        /// It drifts through blocks.
        const PHASING = 1 << 7;
    }
}

impl Nature {
    /// The flags that a mob with these groups has.
    pub(crate) fn traversal(&self, groups: &[GroupId]) -> Traversal {
        self.traversal_groups.iter().filter(|it| groups.contains(&it.1)).map(|it| it.0).collect()
    }
}

/// What a mob's passives come to at one moment.
pub(super) struct Wanted {
    traversal: Traversal,
    bonuses: [f32; Stat::ALL.len()],
}

impl Wanted {
    pub fn by(me: &Entity, cx: &FilterCx<'_>) -> Self {
        let (mut traversal, mut terms) = (Traversal::empty(), [(0.0, 1.0); Stat::ALL.len()]);
        for Passive { when, boon } in me.traits().flat_map(|def| def.passives) {
            match boon {
                Boon::Traversal(flag) if when.holds(cx) => traversal |= *flag,
                Boon::Add(stat, amount) => {
                    terms[*stat as usize].0 += amount.get(cx) * when.share(cx)
                }
                Boon::Scale(stat, amount) => {
                    terms[*stat as usize].1 *= 1.0 + amount.get(cx) * when.share(cx)
                }
                _ => {}
            }
        }
        let bonus = |stat: Stat| match terms[stat as usize] {
            (0.0, 1.0) => 0.0,
            (added, factor) => {
                let base = me.stat(stat).map_or(0.0, |now| now - me.bonus(stat));
                let least = if stat == Stat::MaxHealth { 1.0 } else { 0.0 };
                ((base + added) * factor).max(least).min(MAX_STAT) - base
            }
        };
        Self { traversal, bonuses: Stat::ALL.map(bonus) }
    }

    pub fn is_met_by(&self, me: &Entity) -> bool {
        let is_met = |stat: Stat| (self.bonuses[stat as usize] - me.bonus(stat)).abs() < NEGLIGIBLE;
        self.traversal == me.loadout.traversal && Stat::ALL.into_iter().all(is_met)
    }
}

/// The most that traits can raise an attribute to.
const MAX_STAT: f32 = 100_000.0;
/// A smaller change to an attribute is not worth making.
const NEGLIGIBLE: f32 = 1e-4;

impl Entity {
    /// What its traits add to an attribute.
    #[inline]
    pub fn bonus(&self, stat: Stat) -> f32 {
        self.individual().map_or(0.0, |it| it.bonuses[stat as usize])
    }

    /// The value of an attribute that the entity stores, bonus included.
    fn stat(&self, stat: Stat) -> Option<f32> {
        match stat {
            Stat::MovementSpeed => Some(self.speed),
            Stat::JumpStrength => Some(self.extra.jump_strength),
            Stat::MaxHealth => Some(self.max_health),
            Stat::Armor | Stat::KnockbackResistance => None,
        }
    }

    fn set_bonus(&mut self, stat: Stat, bonus: f32) {
        let Some(individual) = self.individual_mut() else { return };
        let gain = bonus - std::mem::replace(&mut individual.bonuses[stat as usize], bonus);
        match stat {
            Stat::MovementSpeed => self.speed += gain,
            Stat::JumpStrength => self.extra.jump_strength += gain,
            Stat::MaxHealth => self.max_health += gain,
            Stat::Armor | Stat::KnockbackResistance => {}
        }
    }
}

impl Simulation {
    /// The light that a mob's traits give off now.
    pub fn glows(&self, me: EntityId) -> impl Iterator<Item = &'static Glow> {
        let passives =
            self.entity(me).into_iter().flat_map(Entity::traits).flat_map(|def| def.passives);
        passives.filter_map(move |passive| match &passive.boon {
            Boon::Glow(glow) => {
                // A host's question must not use up the mob's dice.
                let rng = self.rng(me).clone();
                passive
                    .when
                    .holds(&FilterCx::on(&self.scene, self.entity(me)?, &rng, &Occasion::ALONE))
                    .then_some(glow)
            }
            _ => None,
        })
    }
}

impl Live<'_> {
    /// Takes the bonus off an attribute that a component is about to set. It is back within a few ticks.
    #[inline]
    pub(crate) fn drop_bonus(&mut self, me: EntityId, stat: Stat) {
        if self[me].bonus(stat) != 0.0 {
            self[me].set_bonus(stat, 0.0);
            self.wake::<crate::components::Traits>(me);
        }
    }

    /// Brings a mob's groups, flags and attributes in line with the traits in force.
    pub(super) fn settle_traits(&mut self, me: EntityId) {
        let Some(nature) = self.entity(me).and_then(|it| it.def().nature) else { return };
        let is_in_force = |group| self[me].members().any(|it| it.group == Some(group));
        let traversal = Wanted::by(&self[me], &self.view(me, &Occasion::ALONE)).traversal;
        let groups =
            (nature.members.iter().filter_map(|it| it.group).rev().map(|it| (it, is_in_force(it))))
                .chain(nature.traversal_groups.iter().map(|it| (it.1, traversal.contains(it.0))));
        let mut changes: SmallVec<[Change; 8]> = groups
            .filter(|(group, is_wanted)| self[me].loadout.groups().contains(group) != *is_wanted)
            .map(
                |(group, is_wanted)| {
                    if is_wanted { Change::Add(group) } else { Change::Remove(group) }
                },
            )
            .collect();
        changes.sort_by_key(|change| matches!(change, Change::Add(_)));
        self.nested(|live| live.apply_changes(me, changes.iter().copied()));

        let cx = self.view(me, &Occasion::ALONE);
        let bonuses = Wanted::by(&self[me], &cx).bonuses;
        let rules = self[me].traits().flat_map(|def| def.rules);
        let seen = rules.filter_map(|rule| {
            let Cue::Change(signal, _) = &rule.cue else { return None };
            let known = self[me].individual()?.seen.get(rule.key).copied();
            Some((rule.key.into(), known.unwrap_or_else(|| signal.read(&cx))))
        });
        let seen = seen.collect();
        let mob = &mut self[me];
        Stat::ALL.into_iter().zip(bonuses).for_each(|(stat, bonus)| mob.set_bonus(stat, bonus));
        mob.health = mob.health.min(mob.max_health);
        if let Some(individual) = mob.individual_mut() {
            individual.seen = seen;
        }
    }
}
