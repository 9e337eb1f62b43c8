//! Traits, as the compiler bakes them.

use super::{Gene, Passive, Rule, Signal, Traversal};
use crate::prelude::*;

/// Some of a [`Nature`]'s members, a bit for each.
pub type TraitSet = u128;

/// All that mobs of one type can have by way of traits and genes.
#[derive(Debug)]
pub struct Nature {
    /// Every trait and expression that it can come by, highest priority first.
    pub members: &'static [Member],
    /// Those that its profile lists.
    pub innate: TraitSet,
    /// The most that its lasting traits may cost together.
    pub budget: i32,
    /// Each gene, and the member that stands for its first expression; the others follow.
    pub genes: &'static [(&'static Gene, u8)],
    /// The presets that it may spawn with, and their traits.
    pub variants: &'static [(&'static Variant, TraitSet)],
    /// The empty groups that record its traversal flags, so that mobs alike in them share a loadout.
    pub traversal_groups: &'static [(Traversal, GroupId)],
    /// The same for each weight that its traits can give a goal. There are at most 128.
    pub weight_groups: &'static [(KindId, f32, GroupId)],
    /// Two of the same sex do not breed.
    pub needs_both_sexes: bool,
}

/// A trait among the others of one type of mob.
#[derive(Debug)]
pub struct Member {
    /// The trait.
    pub def: &'static TraitDef,
    /// What it brings along, directly or through others.
    pub grants: TraitSet,
    /// What it supersedes.
    pub replaces: TraitSet,
    /// What it is inert without; none if one of those can never be had.
    pub requires: Option<TraitSet>,
    /// What it excludes, or is excluded by.
    pub conflicts: TraitSet,
    /// The group that holds its components and goals.
    pub group: Option<GroupId>,
}

/// A trait, or what a gene's expression does.
#[derive(Debug)]
pub struct TraitDef {
    /// Its name.
    pub id: &'static str,
    /// Its name for players.
    pub name: &'static str,
    /// What to tell them about it.
    pub description: &'static str,
    /// What to tell them while it is hidden.
    pub hint: Option<&'static str>,
    /// The name of the personality that it gives.
    pub personality: Option<&'static str>,
    /// The file that defines it.
    pub source: Source,
    /// What it takes of the budget.
    pub cost: i32,
    /// It is never in force, because one of its conditions cannot be answered.
    pub is_disabled: bool,
    /// Players are not to be told of it until it is discovered.
    pub is_hidden: bool,
    /// What it does on cue.
    #[doc(hidden)]
    pub rules: &'static [Rule],
    /// What it gives for as long as a condition holds.
    #[doc(hidden)]
    pub passives: &'static [Passive],
    /// The pools that it declares.
    pub pools: &'static [&'static Pool],
    /// What it adds to the number that a condition source is compared with, in any trait.
    #[doc(hidden)]
    pub thresholds: &'static [(&'static str, f32)],
}

/// A quantity that a mob stores, such as stamina.
#[derive(Debug)]
pub struct Pool {
    /// Its name.
    pub id: &'static str,
    /// Its level when empty.
    pub min: f32,
    /// Its level when full.
    pub max: f32,
    /// Its level at first.
    pub initial: f32,
    /// Whether a host should show it to players.
    pub is_visible: bool,
    /// Whether it keeps its level when the mob is unloaded.
    pub persists: bool,
}

/// A spawn preset.
#[derive(Debug)]
pub struct Variant {
    /// Its name.
    pub id: &'static str,
    /// Must hold where the mob appears.
    #[doc(hidden)]
    pub when: Signal,
    /// Its odds against the others that hold.
    pub weight: u32,
    /// How many spawn together naturally, in place of the herd of the spawn rule.
    pub group_size: Option<IntRange>,
}

/// The members in `set`, in order.
#[inline]
pub(super) fn among(
    members: &'static [Member],
    mut set: TraitSet,
) -> impl Iterator<Item = &'static Member> {
    std::iter::from_fn(move || {
        let member = members.get(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

impl Nature {
    /// Whether a group holds the components and goals of a trait.
    pub(crate) fn owns(&self, group: GroupId) -> bool {
        self.members.iter().any(|it| it.group == Some(group))
    }

    pub(super) fn named(&self, id: &str) -> TraitSet {
        self.members
            .iter()
            .enumerate()
            .filter(|(_, it)| it.def.id == id)
            .map(|(at, _)| 1 << at)
            .sum()
    }
}
