//! A schedule as a list of when each kind is `Due`, and by name the `Kinds` that run or have a state.

use smallvec::SmallVec;

use super::{Running, Schedule, kinds};
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};

// A `Due` is one of these, or else the ticks from when the entity last ran.
/// All deadlines up to the next tick mean the same. Those at the end of the list are left out.
const READY: u32 = 0;
/// A goal that has yet to draw its first delay.
const UNPACED: u32 = 1;
const NEVER: u32 = u32::MAX;

type Waits = SmallVec<[u32; 48]>;

/// For each kind in a loadout's schedule, its key, and its position in saved `Due` lists.
#[derive(Debug)]
pub(crate) struct Lineup(Box<[(&'static str, Option<usize>)]>);

impl Lineup {
    /// The kinds of the `Due` lists that are written now, between spaces.
    pub(crate) fn names(loadout: &Loadout, registry: &Registry) -> String {
        Vec::from_iter(kinds(loadout).map(|kind| registry.kind_key(kind))).join(" ")
    }

    /// For the lists that were written under `names`.
    pub(crate) fn new(loadout: &Loadout, names: &str, registry: &Registry) -> Self {
        let names = Vec::from_iter(names.split(' '));
        let keys = kinds(loadout).map(|kind| registry.kind_key(kind));
        Self(keys.map(|key| (key, names.iter().position(|&name| name == key))).collect())
    }
}

impl Schedule {
    /// `last_tick` is when the entity last ran.
    pub(crate) fn write(
        &self,
        out: &mut Compound,
        loadout: &Loadout,
        last_tick: Tick,
        cx: &Saving,
    ) {
        let is_paced = |at: usize| loadout.goals.get(at).is_some_and(|goal| goal.traits.paced);
        let encode = |(at, &due): (usize, &Tick)| match due {
            Tick::NEVER => NEVER,
            Tick::LONG_AGO if is_paced(at) => UNPACED,
            due if due > last_tick.after(1) => due.0 - last_tick.0,
            _ => READY,
        };
        let mut waits: Waits = self.due.iter().enumerate().map(encode).collect();
        let mut busy = Compound::default();
        for running in &self.running {
            let (at, mut entry) = (usize::from(running.goal), Compound::default());
            entry.put("wake", &running.wake, cx);
            entry.put("rest_until", &running.rest_until, cx);
            running.state.write(&mut entry, cx);
            busy.insert(cx.registry.kind_key(loadout.goals[at].kind()), Tag::Compound(entry));
            waits[at] = READY;
        }
        // The states are in the order in which they came, which must not show.
        for kind in
            loadout.tickers.iter().filter(|_| !self.states.is_empty()).map(|it| it.config.kind())
        {
            let mut entry = Compound::default();
            self.states
                .iter()
                .filter(|it| it.kind() == kind)
                .for_each(|it| it.write(&mut entry, cx));
            if !entry.is_empty() {
                busy.insert(cx.registry.kind_key(kind), Tag::Compound(entry));
            }
        }
        waits.truncate(waits.iter().rposition(|&wait| wait != READY).map_or(0, |last| last + 1));
        out.put("Due", &waits, cx);
        if !busy.is_empty() {
            out.insert("Kinds", Tag::Compound(busy));
        }
    }

    /// If the packs differ, a component whose state cannot be trusted is left without one.
    pub(crate) fn read(
        record: &Tag,
        loadout: &Loadout,
        lineup: &Lineup,
        last_tick: Tick,
        packs_differ: bool,
        cx: &mut Loading<'_>,
    ) -> Loaded<Self> {
        let (mut schedule, waits) = (Self::new(loadout), record.field::<Waits>("Due", cx)?);
        let busy = record.get("Kinds");
        for (at, &(key, saved_at)) in lineup.0.iter().enumerate() {
            let (entry, is_goal) = (busy.get(key), at < loadout.goals.len());
            let is_stale = packs_differ && !is_goal && is_per_entry(entry.get("state"));
            schedule.due[at] = match saved_at.and_then(|at| waits.get(at)).filter(|_| !is_stale) {
                None | Some(&READY) => Tick::START,
                Some(&UNPACED) => Tick::LONG_AGO,
                Some(&NEVER) => Tick::NEVER,
                Some(&wait) => Tick(last_tick.0.saturating_add(wait).min(Tick::NEVER.0 - 1)),
            };
            if !is_goal {
                match loadout.tickers[at - loadout.goals.len()].config.read_state(entry, cx) {
                    Ok(state) => {
                        state.into_iter().filter(|_| !is_stale).for_each(|it| schedule.keep(it))
                    }
                    Err(cause @ Mismatch::Malformed { .. }) if packs_differ => {
                        cx.reset.extend((!entry.is_absent()).then_some(cause))
                    }
                    Err(cause) => return Err(cause),
                }
            } else if !entry.is_absent() {
                schedule
                    .resume(at, entry, loadout, cx)
                    .unwrap_or_else(|cause| cx.reset.push(cause));
            }
        }
        Ok(schedule)
    }

    fn resume(
        &mut self,
        at: usize,
        entry: &Tag,
        loadout: &Loadout,
        cx: &mut Loading<'_>,
    ) -> Loaded<()> {
        let plan = &loadout.goals[at];
        self.running.push(Running {
            goal: at as u16,
            controls: plan.traits.controls,
            priority: plan.priority,
            wake: entry.field("wake", cx)?,
            rest_until: entry.field("rest_until", cx)?,
            state: plan.config.read_state(entry, cx)?,
        });
        self.due[at] = Tick::NEVER;
        self.shows |= plan.traits.shows;
        Ok(())
    }
}

/// Whether a state is a deadline or a flag for each entry of a list in the component's settings.
fn is_per_entry(state: &Tag) -> bool {
    matches!(state, Tag::List(items) if matches!(items.first(), Some(Tag::Long(_) | Tag::Byte(_))))
}
