//! A schedule by the names of its kinds. A kind that is idle and ready is left out.

use super::{Running, Schedule, kinds};
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};

impl Schedule {
    /// `last_tick` is when the entity last ran. All deadlines up to the next tick mean the same.
    pub(crate) fn write(&self, loadout: &Loadout, last_tick: Tick, cx: &Saving) -> Tag {
        let mut out = Compound::default();
        for (at, (kind, &due)) in kinds(loadout).zip(&self.due).enumerate() {
            let mut entry = Compound::default();
            let is_unpaced = due == Tick::LONG_AGO
                && loadout.goals.get(at).is_some_and(|goal| goal.traits.paced);
            if let Some(running) = self.running.iter().find(|it| usize::from(it.goal) == at) {
                entry.put("running", &true, cx);
                entry.put("wake", &running.wake, cx);
                entry.put("rest_until", &running.rest_until, cx);
                running.state.write(&mut entry, cx);
            } else if is_unpaced || due > last_tick.after(1) {
                entry.insert("due", due.to_tag(cx));
            }
            if at >= loadout.goals.len() {
                self.states
                    .iter()
                    .filter(|it| it.kind() == kind)
                    .for_each(|it| it.write(&mut entry, cx));
            }
            if !entry.is_empty() {
                out.insert(cx.registry.kind_key(kind), Tag::Compound(entry));
            }
        }
        Tag::Compound(out)
    }

    /// If the packs differ, a component whose state cannot be trusted is left without one.
    pub(crate) fn read(
        tag: &Tag,
        loadout: &Loadout,
        packs_differ: bool,
        cx: &mut Loading<'_>,
    ) -> Loaded<Self> {
        let mut schedule = Self::new(loadout);
        for (at, kind) in kinds(loadout).enumerate() {
            let entry = tag.get(cx.registry.kind_key(kind));
            let is_goal = at < loadout.goals.len();
            let is_stale = packs_differ && !is_goal && is_per_entry(entry.get("state"));
            let due = entry.field::<Option<Tick>>("due", cx)?;
            schedule.due[at] = due.filter(|_| !is_stale).unwrap_or(Tick::START);
            if !is_goal {
                match loadout.tickers[at - loadout.goals.len()].config.read_state(entry, cx) {
                    Ok(state) => schedule.states.extend(state.filter(|_| !is_stale)),
                    Err(cause @ Mismatch::Malformed { .. }) if packs_differ => {
                        cx.reset.extend((!entry.is_absent()).then_some(cause))
                    }
                    Err(cause) => return Err(cause),
                }
            } else if entry.field("running", cx)? {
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
