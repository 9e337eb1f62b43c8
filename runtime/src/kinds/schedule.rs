//! Decides, for one entity, which components tick and which goals run.

mod saved;

pub(crate) use saved::Lineup;
use smallvec::SmallVec;

use super::{ComponentState, GoalState, Stored};
use crate::entity::Transition;
use crate::explain::Traced;
use crate::prelude::*;

/// A goal's constants.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalTraits {
    pub needs: Status,
    shows: Activity,
    pub controls: Controls,
    paced: bool,
}

impl GoalTraits {
    pub(crate) const UNSIMULATED: Self = Self {
        needs: Status::empty(),
        shows: Activity::empty(),
        controls: Controls::empty(),
        paced: false,
    };

    pub(crate) fn of<G: Goal>(goal: &G) -> Self {
        Self {
            needs: goal.needs(),
            shows: goal.shows(),
            controls: goal.controls(),
            paced: G::PACED,
        }
    }
}

/// A goal of a loadout.
#[derive(Debug)]
pub(crate) struct GoalPlan {
    pub used: &'static GoalUse,
    config: GoalConfig,
    priority: i32,
    traits: GoalTraits,
}

impl GoalPlan {
    pub(crate) fn new(used: &'static GoalUse) -> Self {
        let mut traits = used.config.traits();
        if !used.controls.is_empty() {
            traits.controls = used.controls | (traits.controls & Controls::TARGET);
        }
        Self { used, config: used.config, priority: used.priority, traits }
    }

    #[inline]
    pub(crate) fn kind(&self) -> KindId {
        self.config.kind()
    }

    /// Divides its priority by a trait's weight. At 0 it never starts.
    pub(crate) fn weigh(&mut self, weight: f32) {
        if weight <= 0.0 {
            self.traits.needs = Status::empty();
        } else {
            self.priority = (f64::from(self.priority) / f64::from(weight)).round() as i32;
        }
    }

    /// Target goals go first, then lower priorities, then names in order.
    pub(crate) fn turn(&self) -> impl Ord + use<> {
        (!self.traits.controls.contains(Controls::TARGET), self.priority, self.kind())
    }
}

/// A ticking component of a loadout.
#[derive(Debug)]
pub(crate) struct TickerPlan {
    needs: Status,
    restless_while: Status,
    config: ComponentConfig,
}

impl TickerPlan {
    pub(crate) fn new(config: ComponentConfig) -> Option<Self> {
        Some(Self { needs: config.needs()?, restless_while: config.restless_while(), config })
    }
}

#[derive(Debug)]
struct Running {
    /// Its position in the loadout.
    goal: u16,
    controls: Controls,
    priority: i32,
    /// When it is next ticked.
    wake: Tick,
    /// The end of a cooldown that it has asked for.
    rest_until: Tick,
    state: GoalState,
}

impl Running {
    #[inline]
    fn outranks(&self, goal: &GoalPlan) -> bool {
        self.controls.intersects(goal.traits.controls) && self.priority <= goal.priority
    }
}

/// What a schedule puts between an idle goal and its turn.
pub(crate) struct Hindrances {
    /// The mob must have one of these flags.
    pub needs: Status,
    /// The running goals that outrank it, and the controls that each keeps from it.
    pub rivals: Vec<(&'static GoalUse, Controls)>,
    pub due: Tick,
}

/// How long nothing in a schedule comes due. Forgetting it changes no result.
#[derive(Debug, Default)]
struct Lull {
    /// It lasts only while the entity has this status and has been touched this often.
    status: Status,
    touches: u32,
    tickers_until: Tick,
    goals_until: Tick,
    running_until: Tick,
}

/// The state of one entity's goals and ticking components.
#[derive(Debug, Default)]
#[repr(C)] // What is read on every tick comes first, to share a cache line.
pub(crate) struct Schedule {
    lull: Lull,
    /// The union of what the running goals show.
    pub shows: Activity,
    /// In the loadout's order.
    running: SmallVec<[Running; 2]>,
    /// When each of the loadout's goals may next start, and then when each ticker is next ticked.
    /// `LONG_AGO` for one that was just added; `NEVER` for a goal that is running.
    due: SmallVec<[Tick; 20]>,
    pub states: Vec<ComponentState>,
}

impl Schedule {
    pub(crate) fn new(loadout: &Loadout) -> Self {
        let due = smallvec::smallvec![Tick::LONG_AGO; loadout.goals.len() + loadout.tickers.len()];
        Self { due, ..Self::default() }
    }

    /// Keeps a component's state. Every mob has a few, so the list has no room to spare.
    pub(crate) fn keep(&mut self, state: ComponentState) {
        self.states.reserve_exact(1);
        self.states.push(state);
    }

    /// One tick: components, then goals that can start, then goals that run.
    #[inline]
    pub(crate) fn tick(&mut self, cx: &mut MobCx<'_>) {
        let (status, touches, now) = (cx.me.status, cx.me.touches, cx.now);
        if self.lull.status != status || self.lull.touches != touches {
            self.lull = Lull { status, touches, ..Lull::default() };
        }
        if self.lull.tickers_until <= now {
            self.tick_components(cx);
        }
        if self.lull.goals_until <= now {
            self.offer_turns(cx);
        }
        if self.lull.running_until <= now {
            self.tick_running(cx);
        }
    }

    #[inline]
    fn tick_running(&mut self, cx: &mut MobCx<'_>) {
        let (goals, mut at, mut soonest) = (&*cx.me.loadout.goals, 0, Tick::NEVER);
        while let Some(running) = self.running.get_mut(at) {
            if running.wake <= cx.now {
                cx.rest_until = running.rest_until;
                let step = goals[usize::from(running.goal)].config.tick(&mut running.state, cx);
                running.rest_until = cx.rest_until;
                match step {
                    Step::Continue => {}
                    Step::Until(wake) => running.wake = wake,
                    Step::Done => {
                        self.stop(at, cx);
                        continue;
                    }
                }
            }
            (at, soonest) = (at + 1, soonest.min(running.wake));
        }
        self.lull.running_until = soonest;
    }

    #[inline(never)]
    fn tick_components(&mut self, cx: &mut MobCx<'_>) {
        let (loadout, status, mut soonest) = (&*cx.me.loadout, cx.me.status, Tick::NEVER);
        for (ticker, due) in loadout.tickers.iter().zip(&mut self.due[loadout.goals.len()..]) {
            if status.intersects(ticker.needs) {
                if *due <= cx.now {
                    let deeds = cx.deeds();
                    *due = ticker.config.tick(&mut self.states, cx);
                    if !status.intersects(ticker.restless_while) && cx.deeds() == deeds {
                        continue;
                    }
                }
                soonest = soonest.min(*due);
            }
        }
        self.lull.tickers_until = soonest;
    }

    #[inline(never)]
    fn offer_turns(&mut self, cx: &mut MobCx<'_>) {
        let (goals, status, now) = (&*cx.me.loadout.goals, cx.me.status, cx.now);
        let mut soonest = Tick::NEVER;
        self.lull.goals_until = Tick::NEVER;
        for (position, goal) in goals.iter().enumerate() {
            if status.intersects(goal.traits.needs) {
                let mut due = self.due[position];
                if due <= now {
                    self.offer_turn(position, cx);
                    due = self.due[position];
                }
                soonest = soonest.min(due);
            }
        }
        self.lull.goals_until = self.lull.goals_until.min(soonest);
    }

    #[inline(never)]
    fn offer_turn(&mut self, position: usize, cx: &mut MobCx<'_>) {
        let goal = &cx.me.loadout.goals[position];
        if goal.traits.paced && self.due[position] == Tick::LONG_AGO {
            self.due[position] = cx.now.after(goal.config.delay(cx).saturating_sub(1));
            if self.due[position] > cx.now {
                return;
            }
        }
        cx.rest_until = Tick::LONG_AGO;
        if !self.running.iter().any(|it| it.outranks(goal))
            && let Some(state) = goal.config.start(cx)
        {
            self.run(position, state, cx);
        } else {
            self.due[position] = next_turn(goal, cx);
        }
    }

    fn run(&mut self, position: usize, mut state: GoalState, cx: &mut MobCx<'_>) {
        let GoalPlan { config, priority, traits, .. } = cx.me.loadout.goals[position];
        let rest_until = cx.rest_until;
        while let Some(at) =
            self.running.iter().position(|it| it.controls.intersects(traits.controls))
        {
            self.stop(at, cx);
        }
        cx.rest_until = rest_until;
        cx.trace(Traced::GoalStarted(config.kind()));
        config.begin(&mut state, cx);
        let (goal, controls, rest_until) = (position as u16, traits.controls, cx.rest_until);
        let running = Running { goal, controls, priority, wake: Tick::LONG_AGO, rest_until, state };
        self.running.insert(self.running.partition_point(|it| it.goal < goal), running);
        (self.due[position], self.lull.running_until) = (Tick::NEVER, Tick::LONG_AGO);
        self.shows |= traits.shows;
    }

    fn stop(&mut self, at: usize, cx: &mut MobCx<'_>) {
        let goals = &cx.me.loadout.goals;
        let running = self.running.remove(at);
        let goal = &goals[usize::from(running.goal)];
        if goal.traits.controls.contains(Controls::MOVE) {
            cx.nav.stop();
        }
        cx.rest_until = running.rest_until;
        cx.trace(Traced::GoalStopped(goal.kind()));
        goal.config.stop(running.state, cx);
        let due = next_turn(goal, cx);
        self.due[usize::from(running.goal)] = due;
        self.lull.goals_until = self.lull.goals_until.min(due);
        self.shows =
            self.running.iter().map(|it| goals[usize::from(it.goal)].traits.shows).collect();
    }

    /// Stops the running goals whose kinds `ends` picks.
    pub(crate) fn stop_goals(&mut self, cx: &mut MobCx<'_>, ends: impl Fn(KindId) -> bool) {
        let goals = &cx.me.loadout.goals;
        while let Some(at) =
            self.running.iter().position(|it| ends(goals[usize::from(it.goal)].kind()))
        {
            self.stop(at, cx);
        }
    }

    /// For each goal and ticker of `after`, its place among those of `before` if it goes on undisturbed.
    pub(crate) fn kept(
        before: &Loadout,
        after: &Loadout,
        disturbed: &[KindId],
    ) -> Vec<Option<u16>> {
        let kept = |kind| position(before, kind).filter(|_| !disturbed.contains(&kind));
        kinds(after).map(|kind| kept(kind).map(|at| at as u16)).collect()
    }

    /// Carries over to a new loadout whatever the transition leaves alone.
    pub(crate) fn rearrange(&mut self, before: &Loadout, transition: &Transition) {
        let after = &*transition.to;
        self.end_lull();
        let due = |kept: &Option<u16>| kept.map_or(Tick::LONG_AGO, |at| self.due[usize::from(at)]);
        self.due = transition.kept.iter().map(due).collect();
        for running in &mut self.running {
            let kind = before.goals[usize::from(running.goal)].kind();
            running.goal =
                after.goal_position(kind).expect("goals that go are stopped first") as u16;
            running.priority = after.goals[usize::from(running.goal)].priority;
        }
        self.running.sort_unstable_by_key(|running| running.goal);
        self.states.retain(|state| !transition.disturbs(state.kind()));
    }

    /// Has a component ticked, or a running goal ticked or an idle one asked, on the next tick.
    pub(crate) fn wake(&mut self, loadout: &Loadout, kind: KindId) {
        let Some(at) = position(loadout, kind) else { return };
        match self.running.iter_mut().find(|it| usize::from(it.goal) == at) {
            Some(running) => running.wake = Tick::LONG_AGO,
            None => self.due[at] = Tick::START,
        }
        self.end_lull();
    }

    /// Has the next tick look at everything.
    pub(crate) fn end_lull(&mut self) {
        self.lull = Lull::default();
    }

    /// Whether the goal at this position is running and has any of these controls.
    pub(crate) fn gives(&self, position: usize, controls: Controls) -> bool {
        self.running
            .iter()
            .any(|it| usize::from(it.goal) == position && it.controls.intersects(controls))
    }

    /// Whether a running goal has any of these controls.
    pub(crate) fn holds(&self, controls: Controls) -> bool {
        self.running.iter().any(|it| it.controls.intersects(controls))
    }

    /// None if the goal at this position is running.
    pub(crate) fn hindrances(&self, loadout: &Loadout, position: usize) -> Option<Hindrances> {
        let goal = &loadout.goals[position];
        let rivals = self.running.iter().filter(|it| it.outranks(goal)).map(|it| {
            (loadout.goals[usize::from(it.goal)].used, it.controls & goal.traits.controls)
        });
        self.running.iter().all(|it| usize::from(it.goal) != position).then(|| Hindrances {
            needs: goal.traits.needs,
            rivals: rivals.collect(),
            due: self.due[position],
        })
    }

    /// The goals that are running.
    pub(crate) fn running<'a>(
        &'a self,
        loadout: &'a Loadout,
    ) -> impl Iterator<Item = &'static GoalUse> {
        self.running.iter().map(|it| loadout.goals[usize::from(it.goal)].used)
    }
}

#[inline]
fn next_turn(goal: &GoalPlan, cx: &MobCx<'_>) -> Tick {
    let delay = if goal.traits.paced { goal.config.delay(cx) } else { 1 };
    cx.now.after(delay).max(cx.rest_until)
}

/// The kinds that [`Schedule::due`] is indexed by.
fn kinds(loadout: &Loadout) -> impl Iterator<Item = KindId> {
    loadout
        .goals
        .iter()
        .map(GoalPlan::kind)
        .chain(loadout.tickers.iter().map(|it| it.config.kind()))
}

fn position(loadout: &Loadout, kind: KindId) -> Option<usize> {
    kinds(loadout).position(|listed| listed == kind)
}

/// Ticks a component on its stored state, or on a fresh one if that takes no room.
#[inline]
pub(super) fn with_state<T: Stored>(
    component: &'static T,
    states: &mut [ComponentState],
    cx: &mut MobCx<'_>,
) -> Tick {
    let stored =
        if size_of::<T::State>() == 0 { None } else { states.iter_mut().find_map(T::state_mut) };
    let mut fresh = None;
    component.tick(stored.unwrap_or_else(|| fresh.insert(T::State::default())), cx)
}
