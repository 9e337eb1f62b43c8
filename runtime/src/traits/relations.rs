//! Which of a mob's traits are in force.

use super::definition::among;
use super::{Member, Nature, TraitSet};

impl Nature {
    /// Expands grants, applies replacements, drops what lacks a requirement, settles conflicts by
    /// priority and enforces the budget, from which `lent` traits are exempt.
    pub(super) fn resolve(&self, own: TraitSet, lent: TraitSet) -> TraitSet {
        let enabled = self.keep(TraitSet::MAX, |member, _| !member.def.is_disabled);
        let union = |set, of: fn(&Member) -> TraitSet| {
            among(self.members, set).map(of).fold(0, |a, b| a | b)
        };
        let expand = |set| (set | union(set & enabled, |it| it.grants)) & enabled;
        let (own, lent) = (expand(own), expand(lent));
        let mut set = (own | lent) & !union(own | lent, |it| it.replaces);
        loop {
            let met = self.keep(set, |member, _| member.requires.is_some_and(|it| it & !set == 0));
            if std::mem::replace(&mut set, met) == met {
                break;
            }
        }
        let set = self.keep(set, |member, kept| member.conflicts & kept == 0);
        let mut left = self.budget;
        let afford = |member: &Member, _| {
            let fits = member.def.cost <= left;
            left = left.saturating_sub(if fits { member.def.cost } else { 0 });
            fits
        };
        self.keep(set & own, afford) | set & lent
    }

    /// Goes through `set` by priority; `test` also sees those kept so far.
    fn keep(&self, set: TraitSet, mut test: impl FnMut(&Member, TraitSet) -> bool) -> TraitSet {
        self.members.iter().enumerate().fold(0, |kept, (at, member)| {
            kept | TraitSet::from(set >> at & 1 == 1 && test(member, kept)) << at
        })
    }
}
