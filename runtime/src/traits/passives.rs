//! What a trait gives for as long as a condition holds.

use smallvec::SmallVec;

use super::stats::Modifiers;
use super::{Amount, Cue, Nature, Operation, Signal, Stat};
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
    /// A change to an attribute.
    Modify(Stat, Operation, Amount),
    /// A goal's priority is divided by this; at 0 the goal does not run.
    Weight(KindId, f32),
    /// Light of this level, the parts of the coat that shine, and its tint as `0xrrggbb`.
    Glow(Amount, &'static [&'static str], Option<Signal>),
}

/// Light that a mob gives off, for the host to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glow {
    /// Its level, up to 15.
    pub light: u8,
    /// The parts of the coat that are drawn at full brightness.
    pub parts: &'static [&'static str],
    /// Its tint, as `0xrrggbb`.
    pub color: Option<u32>,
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

/// How a passive stands at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub passive: &'static Passive,
    pub strength: f32,
    /// That of a change to an attribute.
    pub amount: f32,
}

impl Passive {
    #[inline(always)]
    pub(super) fn read(&'static self, cx: &FilterCx<'_>) -> Reading {
        let strength = self.when.share(cx);
        let amount = if let Boon::Modify(.., amount) = &self.boon { amount.get(cx) } else { 0.0 };
        Reading { passive: self, strength, amount }
    }

    /// Whether what it gives depends on anything.
    pub(super) fn varies(&self) -> bool {
        !matches!(self.when, Signal::Constant(_))
            || matches!(self.boon, Boon::Modify(.., Amount { scaling: Some(_), .. }))
    }
}

impl Nature {
    /// The flags that a mob with these groups has.
    pub(crate) fn traversal(&self, groups: &[GroupId]) -> Traversal {
        self.traversal_groups.iter().filter(|it| groups.contains(&it.1)).map(|it| it.0).collect()
    }

    /// The weight of a goal in a mob with these groups.
    pub(crate) fn weight(&self, goal: KindId, groups: &[GroupId]) -> f32 {
        let given = self.weight_groups.iter().filter(|it| it.0 == goal && groups.contains(&it.2));
        given.map(|it| it.1).product()
    }
}

/// What a mob's passives come to at one moment.
#[derive(Default)]
pub(super) struct Wanted {
    traversal: Traversal,
    /// A bit for each of [`Nature::weight_groups`].
    weights: u128,
    modifiers: Modifiers,
    is_glowing: bool,
}

impl Wanted {
    #[inline]
    pub(super) fn by(me: &Entity, readings: impl Iterator<Item = Reading>) -> Self {
        let mut wanted = Self::default();
        for Reading { passive, strength, amount } in readings {
            match passive.boon {
                Boon::Modify(stat, operation, _) => {
                    wanted.modifiers[stat as usize].include(operation, amount, strength)
                }
                _ if strength <= 0.5 => {}
                Boon::Traversal(flag) => wanted.traversal |= flag,
                Boon::Glow(..) => wanted.is_glowing = true,
                Boon::Weight(goal, weight) => {
                    let at = weight_groups(me).iter().position(|it| (it.0, it.1) == (goal, weight));
                    wanted.weights |= at.map_or(0, |at| 1 << at);
                }
            }
        }
        wanted
    }

    #[inline]
    pub(super) fn is_met(&self, me: &Entity) -> bool {
        let is_as_wanted = |(group, is_wanted)| me.loadout.groups().contains(&group) == is_wanted;
        me.individual().is_none_or(|it| {
            self.traversal == me.loadout.traversal
                && self.is_glowing == it.is_glowing
                && self.modifiers.iter().zip(&it.modifiers).all(|(a, b)| a.is_close_to(*b))
                && self.weights(me).all(is_as_wanted)
        })
    }

    /// Each group that stands for a weight, and whether it is wanted.
    fn weights(&self, me: &Entity) -> impl Iterator<Item = (GroupId, bool)> + use<> {
        let set = self.weights;
        weight_groups(me).iter().enumerate().map(move |(at, it)| (it.2, set >> at & 1 == 1))
    }
}

#[inline]
fn weight_groups(me: &Entity) -> &'static [(KindId, f32, GroupId)] {
    me.def().nature.map_or(&[], |it| it.weight_groups)
}

impl Entity {
    pub(super) fn passives(&self) -> impl Iterator<Item = &'static Passive> + use<> {
        self.traits().flat_map(|def| def.passives)
    }
}

impl Simulation {
    /// The light that a mob's traits give off now.
    pub fn glows(&self, me: EntityId) -> impl Iterator<Item = Glow> {
        self.entity(me).into_iter().flat_map(Entity::passives).filter_map(move |passive| {
            let Boon::Glow(ref light, parts, ref color) = passive.boon else { return None };
            // A host's question must not use up the mob's dice.
            let rng = self.rng(me).clone();
            let cx = FilterCx::on(&self.scene, self.entity(me)?, &rng, &Occasion::ALONE);
            let color = color.as_ref().map(|it| it.read(&cx) as u32);
            passive.when.holds(&cx).then(|| Glow {
                light: light.get(&cx).round() as u8,
                parts,
                color,
            })
        })
    }
}

impl Live<'_> {
    /// Brings a mob's groups, flags, goals and attributes in line with the traits in force.
    pub(super) fn settle_traits(&mut self, me: EntityId) {
        let Some(nature) = self.entity(me).and_then(|it| it.def().nature) else { return };
        let cx = self.view(me, &Occasion::ALONE);
        let wanted = Wanted::by(&self[me], self[me].passives().map(|it| it.read(&cx)));
        let is_settled = self.settle_groups(me, nature, &wanted);
        self.set_modifiers(me, wanted.modifiers);

        let cx = self.view(me, &Occasion::ALONE);
        let seen = self[me].traits().flat_map(|def| def.rules).filter_map(|rule| {
            let Cue::Change(signal, _) = &rule.cue else { return None };
            let known = self[me].individual()?.seen.get(rule.place).copied();
            Some((rule.place.into(), known.unwrap_or_else(|| signal.read(&cx))))
        });
        let seen = seen.collect();
        if let Some(it) = self[me].individual_mut() {
            (it.seen, it.is_glowing, it.is_unsettled) = (seen, wanted.is_glowing, !is_settled);
        }
    }

    /// Fails if changes are nested too deep already.
    fn settle_groups(&mut self, me: EntityId, nature: &'static Nature, wanted: &Wanted) -> bool {
        let is_in_force = |group| self[me].members().any(|it| it.group == Some(group));
        let kinds = nature.members.iter().filter_map(|it| it.group).rev();
        let flags =
            nature.traversal_groups.iter().map(|it| (it.1, wanted.traversal.contains(it.0)));
        let groups = kinds.map(|it| (it, is_in_force(it))).chain(flags);
        let change =
            |(group, is_wanted)| if is_wanted { Change::Add(group) } else { Change::Remove(group) };
        let mut changes: SmallVec<[Change; 8]> = (groups.chain(wanted.weights(&self[me])))
            .filter(|(group, is_wanted)| self[me].loadout.groups().contains(group) != *is_wanted)
            .map(change)
            .collect();
        if changes.is_empty() {
            return true;
        }
        changes.sort_by_key(|change| matches!(change, Change::Add(_)));
        let applied = self.nested(|live| live.apply_changes(me, changes.iter().copied()));
        let loadout = self[me].loadout.clone();
        let is_unwanted = |goal| nature.weight(goal, loadout.groups()) <= 0.0;
        self.think_now(me, |schedule, cx| schedule.stop_goals(cx, is_unwanted));
        self.run_deferred();
        applied.is_some()
    }
}
