//! What sets rules off.

use super::passives::Wanted;
use super::{Rule, Signal};
use crate::prelude::*;

/// How often a mob's passives are looked at again, if any depends on something.
const PASSIVE_TICKS: u32 = 4;
/// A shorter step, in blocks, is standing still.
const STILL: f64 = 1e-3;

/// A trigger. Those that are an edge of some condition, such as `on_tame`, are all [`Cue::Change`].
#[derive(Debug)]
pub enum Cue {
    /// Every so many ticks of the mob's life.
    Interval(u32),
    /// Each tick in which it moves over the ground.
    Move,
    /// Each time that it has gone so many blocks more.
    Step(f32),
    /// A signal differs from the tick before.
    Change(Signal, Edge),
    /// It appears.
    Spawn,
    /// It dies.
    Death,
    /// It lands after falling at least so many blocks.
    Land(f32),
    /// It is about to take a hit.
    Hurt,
    /// Its melee blow lands.
    DamageDealt,
    /// It kills.
    Kill,
    /// A player uses one of these items on it, or anything if there are none.
    Interact(&'static [ItemMatch]),
    /// A player tries an ability that is not to be had, or an item that nothing answers.
    InteractFail,
    /// A player feeds it one of these items, or anything if there are none.
    Feed(&'static [ItemMatch]),
}

/// Which changes count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// All.
    Any,
    /// Those upward.
    Rising,
    /// Those downward.
    Falling,
}

/// How far a mob with traits has gone.
#[derive(Debug, Default, State)]
pub struct Travel {
    last: DVec3,
    blocks: f64,
}

impl Travel {
    pub(crate) fn starting_at(last: DVec3) -> Self {
        Self { last, blocks: 0.0 }
    }
}

/// Looks for the cues that nothing announces, and says when to look again.
pub(crate) fn watch(travel: &mut Travel, cx: &mut MobCx<'_>) -> Tick {
    let (me, now, view) = (cx.me, cx.now, cx.view(None));
    let Some(individual) = me.individual() else {
        // It was saved before its type had traits.
        cx.later(|live, me| live.entity(me).is_some().then(|| live.endow_traits(me, None)));
        return if me.def().nature.is_some() { cx.next_tick() } else { Tick::NEVER };
    };
    let before = travel.blocks;
    travel.blocks +=
        (me.position() - std::mem::replace(&mut travel.last, me.position())).with_y(0.0).length();
    let age = now.since(me.created);
    let (mut wait, mut has_passives) = (u32::MAX, false);
    for def in me.traits() {
        has_passives |= !def.passives.is_empty();
        for rule in def.rules {
            let (is_cued, period) = match rule.cue {
                Cue::Interval(period) => (age > 0 && age % period == 0, period - age % period),
                Cue::Move => (travel.blocks - before > STILL, 1),
                Cue::Step(length) => (
                    (travel.blocks / f64::from(length)) as u64
                        > (before / f64::from(length)) as u64,
                    1,
                ),
                Cue::Change(ref signal, edge) => {
                    (has_changed(rule, signal.read(&view), edge, cx), 1)
                }
                _ => continue,
            };
            wait = wait.min(period);
            if is_cued && rule.is_ready(&view) {
                cx.later(move |live, me| {
                    live.entity(me).is_some().then(|| rule.fire(live, me, &mut { Occasion::ALONE }))
                });
            }
        }
    }
    if has_passives {
        let phase = age % PASSIVE_TICKS;
        wait = wait.min(PASSIVE_TICKS - phase);
        if phase == 0 && !Wanted::by(me, &view).is_met_by(me) {
            cx.later(|live, me| live.settle_traits(me));
        }
    }
    let expiry = individual.lent.values().copied().min().unwrap_or(Tick::NEVER);
    if expiry <= now {
        cx.later(move |live, me| live.alter(me, |it| it.lent.retain(|_, until| *until > now)));
    }
    now.after(wait).min(expiry.max(cx.next_tick()))
}

fn has_changed(rule: &'static Rule, value: f32, edge: Edge, cx: &mut MobCx<'_>) -> bool {
    let seen = cx.me.individual().and_then(|it| it.seen.get(rule.key).copied());
    if seen != Some(value) {
        cx.later(move |live, me| {
            live.entity_mut(me)?.individual_mut()?.seen.insert(rule.key.into(), value)
        });
    }
    seen.is_some_and(|seen| match edge {
        Edge::Any => value != seen,
        Edge::Rising => value > seen,
        Edge::Falling => value < seen,
    })
}

fn accepts(items: &[ItemMatch], stack: &ItemStack) -> bool {
    items.is_empty() || items.iter().any(|item| item.matches(stack))
}

impl Live<'_> {
    fn rules_of(&self, me: EntityId) -> impl Iterator<Item = &'static Rule> + use<> {
        self.entities.get(me).map(Entity::traits).into_iter().flatten().flat_map(|def| def.rules)
    }

    /// Attempts each of a mob's rules whose cue `is_meant`.
    #[inline]
    pub(crate) fn cue(
        &mut self,
        me: EntityId,
        mut occasion: Occasion,
        is_meant: impl Fn(&Cue) -> bool,
    ) {
        for rule in self.rules_of(me).filter(|rule| is_meant(&rule.cue)) {
            rule.attempt(self, me, &mut occasion);
        }
    }

    /// Lets a mob's traits meet a hit, and gives what is left of it.
    pub(crate) fn cue_hit(&mut self, me: EntityId, damage: Damage) -> Option<Damage> {
        let mut occasion = Occasion::of_damage(damage);
        for rule in self.rules_of(me).filter(|rule| matches!(rule.cue, Cue::Hurt)) {
            rule.attempt(self, me, &mut occasion);
        }
        occasion.damage.filter(|_| self.entity(me).is_some())
    }

    /// Tells a mob's traits that a player is feeding it the held item.
    pub(crate) fn cue_feeding(&mut self, me: EntityId, player: EntityId) {
        let food = self[player].held().clone();
        self.cue(
            me,
            Occasion::with(player),
            |cue| matches!(cue, Cue::Feed(items) if accepts(items, &food)),
        );
    }

    /// Fires the rules that answer what a player holds, and says whether any did.
    pub(crate) fn cue_interaction(&mut self, me: EntityId, player: EntityId) -> bool {
        let (held, mut occasion) = (self[player].held().clone(), Occasion::with(player));
        let answers =
            |rule: &&Rule| matches!(rule.cue, Cue::Interact(items) if accepts(items, &held));
        let mut is_answered = false;
        for rule in self.rules_of(me).filter(answers) {
            // A rule may use up the item that the next one asks for.
            is_answered |= *self[player].held() == held && rule.attempt(self, me, &mut occasion);
        }
        is_answered
    }

    /// Tells a mob's traits that nothing answered a player, and says whether they react.
    pub(crate) fn cue_refusal(&mut self, me: EntityId, player: EntityId) -> bool {
        let rules = self.rules_of(me).filter(|rule| matches!(rule.cue, Cue::InteractFail));
        rules.filter(|rule| rule.attempt(self, me, &mut Occasion::with(player))).count() > 0
    }
}
