//! Looks for the cues that nothing announces. It sleeps for as long as a mob's traits allow.

use super::passives::{Reading, Wanted};
use super::{Cue, Edge, Individual, Passive, Rule, Verb};
use crate::prelude::*;

/// How often a mob looks at what changes slowly, and whether it has been moved while it stands.
const GLANCE_TICKS: u32 = 4;
/// A shorter step, in blocks, is standing still.
const STILL: f64 = 1e-3;

/// What a mob with traits keeps an eye on.
#[derive(Debug, Default, State)]
pub struct Watch {
    last: DVec3,
    /// How far it has gone while a rule counted.
    blocks: f64,
    #[state(skip)]
    plan: Option<Plan>,
}

/// The parts of the traits in force that need looking at. Working it out anew changes no result.
#[derive(Debug, Default)]
struct Plan {
    /// The rules that count ticks, and their periods.
    timed: Vec<(&'static Rule, u32)>,
    /// None of those is due, and no lent trait ends, before this.
    quiet_until: Tick,
    /// The rules that follow its steps.
    moved: Vec<&'static Rule>,
    /// Those of them that only show particles, listed apart.
    trails: Vec<(&'static Rule, &'static Verb)>,
    /// The rules that wait for a change, and what each last saw.
    edges: Vec<(&'static Rule, Option<f32>)>,
    /// One of those could come and go between two glances.
    has_fleeting_edge: bool,
    /// All its passives, if any depends on something.
    passives: Vec<Reading>,
    /// The mob's [`Entity::touches`] when it was last found to have what those readings ask for.
    met_at: Option<u32>,
}

impl Plan {
    #[cold]
    fn of(me: &Entity, individual: &Individual) -> Self {
        let mut plan = Self { quiet_until: Tick::LONG_AGO, ..Self::default() };
        for rule in me.traits().flat_map(|def| def.rules) {
            match &rule.cue {
                Cue::Interval(period) => plan.timed.push((rule, *period)),
                Cue::Move if let Some(verb) = rule.lone_particle() => {
                    plan.trails.push((rule, verb))
                }
                Cue::Move | Cue::Step(_) => plan.moved.push(rule),
                Cue::Change(signal, _) => {
                    plan.edges.push((rule, individual.seen.get(rule.place).copied()));
                    plan.has_fleeting_edge |= signal.is_fleeting();
                }
                _ => {}
            }
        }
        if me.passives().any(Passive::varies) {
            let unread = |passive| Reading { passive, strength: 0.0, amount: 0.0 };
            plan.passives.extend(me.passives().map(unread));
        }
        plan
    }

    #[inline(never)]
    fn count_ticks(&mut self, individual: &Individual, age: u32, cx: &mut MobCx<'_>) {
        let (now, mut wait) = (cx.now, u32::MAX);
        for &(rule, period) in &self.timed {
            wait = wait.min(period - age % period);
            if age > 0 && age.is_multiple_of(period) {
                rule.attempt_later(None, cx);
            }
        }
        let expiry = individual.lent.values().copied().min().unwrap_or(Tick::NEVER);
        if expiry <= now {
            cx.later(move |live, me| live.alter(me, |it| it.lent.retain(|_, until| *until > now)));
        }
        self.quiet_until = now.after(wait).min(expiry.max(cx.next_tick()));
    }

    /// Sets off the rules that a step cues, and returns how far the mob has gone with it.
    #[inline(never)]
    fn count_blocks(&self, before: f64, step: f64, cx: &mut MobCx<'_>) -> f64 {
        let after = before + step;
        let is_cued = |rule: &&&Rule| match rule.cue {
            Cue::Step(length) => {
                (after / f64::from(length)) as u64 > (before / f64::from(length)) as u64
            }
            _ => true,
        };
        self.moved.iter().filter(is_cued).for_each(|rule| rule.attempt_later(None, cx));
        after
    }

    /// Whether the mob lacks what its passives now give, or has what they no longer do.
    #[inline(never)]
    fn is_stale(&mut self, cx: &MobCx<'_>) -> bool {
        let (me, view) = (cx.me, cx.view(None));
        for last in &mut self.passives {
            let now = last.passive.read(&view);
            if (now.strength, now.amount) != (last.strength, last.amount) {
                (*last, self.met_at) = (now, None);
            }
        }
        if self.met_at != Some(me.touches) {
            let is_met = Wanted::by(me, self.passives.iter().copied()).is_met(me);
            self.met_at = is_met.then_some(me.touches);
        }
        self.met_at.is_none()
    }

    #[inline(never)]
    fn find_edges(&mut self, cx: &mut MobCx<'_>) {
        for (rule, seen) in &mut self.edges {
            let rule = *rule;
            let Cue::Change(signal, edge) = &rule.cue else { continue };
            let value = signal.read(&cx.view(None));
            let before = seen.replace(value);
            if before == Some(value) {
                continue;
            }
            cx.later(move |live, me| {
                live[me].individual_mut()?.seen.insert(rule.place.into(), value)
            });
            if before.is_some_and(|before| match edge {
                Edge::Any => true,
                Edge::Rising => value > before,
                Edge::Falling => value < before,
            }) {
                rule.attempt_later(cx.me.extra.riders.first().copied(), cx);
            }
        }
    }
}

impl Watch {
    pub(crate) fn starting_at(last: DVec3) -> Self {
        Self { last, ..Self::default() }
    }

    /// The traits in force have changed.
    pub(super) fn forget_plan(&mut self) {
        self.plan = None;
    }

    /// Sets off what is due, and says when to look again.
    pub(crate) fn look(&mut self, cx: &mut MobCx<'_>) -> Tick {
        let (me, now) = (cx.me, cx.now);
        let Some(individual) = me.individual() else {
            // It was saved before its type had traits.
            cx.later(|live, me| live.endow_traits(me, None));
            return if me.def().nature.is_some() { cx.next_tick() } else { Tick::NEVER };
        };
        let plan = self.plan.get_or_insert_with(|| Plan::of(me, individual));
        let age = now.since(me.created);
        if plan.quiet_until <= now {
            plan.count_ticks(individual, age, cx);
        }

        let step = me.position() - std::mem::replace(&mut self.last, me.position());
        let follows_steps = !plan.trails.is_empty() || !plan.moved.is_empty();
        let is_walking = follows_steps && step.x.abs() + step.z.abs() > STILL;
        if is_walking {
            for &(rule, verb) in &plan.trails {
                rule.trail_later(verb, cx);
            }
            if !plan.moved.is_empty() {
                self.blocks = plan.count_blocks(self.blocks, step.with_y(0.0).length(), cx);
            }
        }
        if !plan.edges.is_empty() {
            plan.find_edges(cx);
        }

        let phase = age % GLANCE_TICKS;
        if individual.is_unsettled || phase == 0 && !plan.passives.is_empty() && plan.is_stale(cx) {
            cx.later(|live, me| live.settle_traits(me));
        }
        if is_walking || plan.has_fleeting_edge {
            cx.next_tick()
        } else if !follows_steps && plan.edges.is_empty() && plan.passives.is_empty() {
            plan.quiet_until
        } else {
            now.after(GLANCE_TICKS - phase).min(plan.quiet_until)
        }
    }
}
