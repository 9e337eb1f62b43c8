//! Running one rule.

use smallvec::SmallVec;

use super::{Amount, Cue, Pool, Signal, Targets, Verb};
use crate::prelude::*;

/// How many deeds one rule may lead to on the spot, counting those of the rules that it sets off.
const MAX_CHAINED_DEEDS: u32 = 4096;

/// Something that a trait does on cue.
#[derive(Debug)]
pub struct Rule {
    /// Names its cooldown and what it last saw.
    pub key: &'static str,
    /// What sets it off.
    pub cue: Cue,
    /// Must hold.
    pub when: Signal,
    /// The odds that it fires.
    pub chance: Amount,
    /// How long before it can fire again.
    pub cooldown_ticks: Amount,
    /// What it takes from a pool, which must have that much.
    pub cost: Option<(&'static Pool, Amount)>,
    /// The other party must hold one of these, unless there are none.
    pub needs_item: &'static [ItemMatch],
    /// That item is used up.
    pub consumes_item: bool,
    /// Whom its deeds are done to.
    pub targets: &'static Targets,
    /// What it does.
    pub deeds: &'static [Deed],
}

/// One step of a [`Rule`].
#[derive(Debug)]
pub struct Deed {
    /// Must hold.
    pub when: Signal,
    /// Whom it is done to, in place of the rule's targets.
    pub targets: Option<&'static Targets>,
    /// What is done.
    pub verb: Verb,
}

impl Rule {
    /// Whether nothing stands in its way.
    #[inline]
    pub(super) fn is_ready(&self, cx: &FilterCx<'_>) -> bool {
        let Some(individual) = cx.this.and_then(Entity::individual) else { return false };
        individual.ready_at.get(self.key).is_none_or(|&at| at <= cx.scene.now())
            && (self.needs_item.is_empty()
                || cx
                    .other
                    .is_some_and(|it| self.needs_item.iter().any(|item| item.matches(it.held()))))
            && self
                .cost
                .as_ref()
                .is_none_or(|(pool, amount)| individual.level(pool) - pool.min >= amount.get(cx))
            && self.when.holds(cx)
            && match self.chance.get(cx) {
                1.0.. => true,
                chance => cx.rng.chance(chance),
            }
    }

    /// Fires if it is ready, and says whether it was. Its deeds may lessen the occasion's damage.
    pub(super) fn attempt(
        &'static self,
        live: &mut Live<'_>,
        me: EntityId,
        occasion: &mut Occasion,
    ) -> bool {
        let is_ready = live.exists(me) && self.is_ready(&live.view(me, occasion));
        if is_ready {
            self.fire(live, me, occasion);
        }
        is_ready
    }

    pub(super) fn fire(&'static self, live: &mut Live<'_>, me: EntityId, occasion: &mut Occasion) {
        let cx = live.view(me, occasion);
        let (now, cooldown_ticks) = (live.now(), self.cooldown_ticks.get(&cx) as u32);
        let cost = self.cost.as_ref().map(|(pool, amount)| (*pool, amount.get(&cx)));
        let targets = ids(self.targets, &cx);
        let Some(individual) = live[me].individual_mut() else { return };
        if cooldown_ticks > 0 {
            individual.ready_at.insert(self.key.into(), now.after(cooldown_ticks));
        }
        if let Some((pool, amount)) = cost {
            individual.fill(pool, -amount);
        }
        if let Some(holder) = occasion.other.filter(|_| self.consumes_item) {
            live.use_held_item(holder, ItemStack::EMPTY);
        }
        let is_first = live.scratch.trait_deeds == 0;
        for deed in self.deeds {
            let cx = live.view(me, occasion);
            if !deed.when.holds(&cx) {
                continue;
            }
            for target in deed.targets.map_or_else(|| targets.clone(), |own| ids(own, &cx)) {
                if live.exists(target) && live.scratch.trait_deeds < MAX_CHAINED_DEEDS {
                    live.scratch.trait_deeds += 1;
                    deed.verb.perform(live, me, target, occasion);
                }
            }
        }
        if is_first {
            live.scratch.trait_deeds = 0;
        }
    }
}

fn ids(targets: &Targets, cx: &FilterCx<'_>) -> SmallVec<[EntityId; 8]> {
    targets.find(cx).into_iter().map(|it| it.id).collect()
}
