//! Running one rule.

use smallvec::SmallVec;

use super::{Amount, Cue, Individual, Pool, Signal, Targets, Verb};
use crate::prelude::*;

/// How many deeds one rule may lead to on the spot, counting those of the rules that it sets off.
const MAX_CHAINED_DEEDS: u32 = 4096;

/// Something that a trait does on cue.
#[derive(Debug)]
pub struct Rule {
    /// Names its cooldown, which rules with the same `id` share.
    pub key: &'static str,
    /// Its trait and its position there, which name what it last saw.
    pub place: &'static str,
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

/// Whether a rule can fire.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Ready,
    /// All that it lacks is its cost.
    Spent,
    Barred,
}

impl Rule {
    #[inline(always)]
    fn readiness(&self, cx: &FilterCx<'_>) -> Readiness {
        let Some(individual) = cx.this.and_then(Entity::individual) else {
            return Readiness::Barred;
        };
        let is_open = individual.ready_at.get(self.key).is_none_or(|&at| at <= cx.scene.now())
            && (self.needs_item.is_empty()
                || cx.other.is_some_and(|it| it.held().is_any(self.needs_item)))
            && self.when.holds(cx);
        let is_dear = |(pool, amount): &(&Pool, Amount)| !can_pay(individual, pool, amount.get(cx));
        if !is_open {
            Readiness::Barred
        } else if self.cost.as_ref().is_some_and(is_dear) {
            // What comes round by itself has not been asked for, so it does not fail.
            let is_asked = !matches!(
                self.cue,
                Cue::Interval(_) | Cue::Move | Cue::Step(_) | Cue::InteractFail
            );
            if is_asked { Readiness::Spent } else { Readiness::Barred }
        } else {
            let chance = self.chance.get(cx);
            if chance >= 1.0 || cx.rng.chance(chance) {
                Readiness::Ready
            } else {
                Readiness::Barred
            }
        }
    }

    /// Fires if it is ready, and says whether the mob reacted. Its deeds may lessen the occasion's damage.
    pub(super) fn attempt(
        &'static self,
        live: &mut Live<'_>,
        me: EntityId,
        occasion: &mut Occasion,
    ) -> bool {
        live.exists(me)
            && match self.readiness(&live.view(me, occasion)) {
                Readiness::Ready => self.fire(live, me, occasion).is_some(),
                Readiness::Spent => live.cue_refusal(me, occasion.other),
                Readiness::Barred => false,
            }
    }

    /// As [`Rule::attempt`], for a mob that is thinking.
    pub(super) fn attempt_later(&'static self, other: Option<EntityId>, cx: &mut MobCx<'_>) {
        match self.readiness(&cx.view(other.and_then(|id| cx.entity(id)))) {
            Readiness::Ready => {
                cx.later(move |live, me| self.fire(live, me, &mut Occasion::with(other)))
            }
            Readiness::Spent => cx.later(move |live, me| live.cue_refusal(me, other)),
            Readiness::Barred => {}
        }
    }

    /// As [`Rule::attempt_later`], given its [`Rule::lone_particle`]. A trail fires at every step, and
    /// needs none of the bookkeeping.
    #[inline(always)]
    pub(super) fn trail_later(&self, verb: &'static Verb, cx: &mut MobCx<'_>) {
        if self.readiness(&cx.view(None)) == Readiness::Ready {
            cx.later(move |live, entity| {
                let slot = live.slot(entity);
                let (me, rng) = (&live.entities.all()[slot], &live.minds[slot].rng);
                let sign =
                    verb.particles(me, &FilterCx::on(&live.scene, me, rng, &Occasion::ALONE))?;
                live.output(Output::Sign { entity, sign });
                Some(())
            });
        }
    }

    /// Its verb, if all that it does is show particles on the mob.
    pub(super) fn lone_particle(&'static self) -> Option<&'static Verb> {
        let [Deed { when, targets: None, verb: verb @ Verb::Particle { .. } }] = self.deeds else {
            return None;
        };
        (when.is_always() && self.targets.is_only_this() && self.is_free()).then_some(verb)
    }

    #[inline]
    fn is_free(&self) -> bool {
        let cooldown = &self.cooldown_ticks;
        self.cost.is_none() && cooldown.base <= 0.0 && cooldown.scaling.is_none()
    }

    /// Pays, and starts the cooldown. Another rule may have emptied the pool since this was ready.
    fn pay(&'static self, live: &mut Live<'_>, me: EntityId, occasion: &Occasion) -> Option<()> {
        let cx = live.view(me, occasion);
        let cooldown_ticks = self.cooldown_ticks.get(&cx) as u32;
        if let Some((pool, amount)) = &self.cost {
            let amount = amount.get(&cx);
            can_pay(live[me].individual()?, pool, amount).then_some(())?;
            live.fill_pool(me, pool, -amount);
        }
        if cooldown_ticks > 0 {
            let ready_at = live.now().after(cooldown_ticks);
            live[me].individual_mut()?.ready_at.insert(self.key.into(), ready_at);
        }
        Some(())
    }

    fn fire(
        &'static self,
        live: &mut Live<'_>,
        me: EntityId,
        occasion: &mut Occasion,
    ) -> Option<()> {
        let targets = ids(self.targets, live, me, occasion);
        if !self.is_free() {
            self.pay(live, me, occasion)?;
        }
        if let Some(holder) = occasion.other.filter(|_| self.consumes_item) {
            live.use_held_item(holder, ItemStack::EMPTY);
        }
        let is_first = live.scratch.trait_deeds == 0;
        for deed in self.deeds {
            if !deed.when.is_always() && !deed.when.holds(&live.view(me, occasion)) {
                continue;
            }
            let own = deed.targets.map(|own| ids(own, live, me, occasion));
            for &target in own.as_ref().unwrap_or(&targets) {
                if live.exists(target) && live.scratch.trait_deeds < MAX_CHAINED_DEEDS {
                    live.scratch.trait_deeds += 1;
                    deed.verb.perform(live, me, target, occasion);
                }
            }
        }
        if is_first {
            live.scratch.trait_deeds = 0;
        }
        Some(())
    }
}

fn can_pay(individual: &Individual, pool: &Pool, amount: f32) -> bool {
    individual.level(pool) - pool.min >= amount
}

#[inline(always)]
fn ids(targets: &Targets, live: &Live<'_>, me: EntityId, on: &Occasion) -> SmallVec<[EntityId; 8]> {
    if targets.is_only_this() {
        return SmallVec::from_buf_and_len([me; 8], 1);
    }
    found_ids(targets, &live.view(me, on))
}

#[inline(never)]
fn found_ids(targets: &Targets, cx: &FilterCx<'_>) -> SmallVec<[EntityId; 8]> {
    targets.find(cx).into_iter().map(|it| it.id).collect()
}
