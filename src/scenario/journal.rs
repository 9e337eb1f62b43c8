//! The last things that happened to each entity, kept until someone looks.

use mobkiln_runtime::explain::Traced;
use mobkiln_runtime::{Entity, EntityId, Output, Simulation};
use rustc_hash::FxHashMap;

use super::happenings::{Streak, describe, subject};

/// How many starts and stops of goals an entity keeps.
const MAX_GOAL_ENTRIES: usize = 8;
/// How many other entries it keeps. They are rarer, and so are not pushed out by the goals.
const MAX_OTHER_ENTRIES: usize = 16;

/// A short history of every entity in the world.
#[derive(Debug, Default)]
pub(crate) struct Journal(FxHashMap<EntityId, Vec<Entry>>);

/// Something that happened to an entity, on every tick of a span.
#[derive(Debug)]
pub(crate) struct Happening {
    /// The first and the last tick.
    pub ticks: [u64; 2],
    /// What it was.
    pub text: String,
    /// Where the pack writes its event or group.
    pub written: Option<String>,
}

#[derive(Debug)]
struct Entry {
    ticks: Streak,
    what: What,
}

/// Steps of a trace are many, and are put in words only when read.
#[derive(Debug, PartialEq)]
enum What {
    Step(Traced),
    Words(String),
}

impl What {
    fn is_goal(&self) -> bool {
        matches!(self, Self::Step(Traced::GoalStarted(_) | Traced::GoalStopped(_)))
    }
}

impl Journal {
    pub(super) fn record(&mut self, sim: &Simulation, outputs: &[Output]) {
        for (id, output) in outputs.iter().filter_map(|output| Some((subject(output)?, output))) {
            let what = match *output {
                Output::Removed { .. } => {
                    self.0.remove(&id);
                    continue;
                }
                Output::Traced { step, .. } => What::Step(step),
                _ => What::Words(describe(sim, output)),
            };
            if sim.entities.get(id).is_some() {
                add(self.0.entry(id).or_default(), what, sim.env.age_ticks);
            }
        }
    }

    /// What happened to an entity, oldest first.
    pub(crate) fn of(&self, entity: &Entity, sim: &Simulation) -> Vec<Happening> {
        let tell = |&Entry { ticks, ref what }: &Entry| {
            let (text, written) = match what {
                What::Step(step) => step.describe(entity.def(), sim.registry),
                What::Words(text) => (text.clone(), None),
            };
            Happening {
                ticks: [ticks.first, ticks.last],
                text,
                written: written.map(|it| it.to_string()),
            }
        };
        self.0.get(&entity.id).into_iter().flatten().map(tell).collect()
    }
}

fn add(entries: &mut Vec<Entry>, what: What, tick: u64) {
    if entries.iter_mut().any(|it| it.what == what && it.ticks.extend(tick)) {
        return;
    }
    let limit = if what.is_goal() { MAX_GOAL_ENTRIES } else { MAX_OTHER_ENTRIES };
    let alike = (0..entries.len()).filter(|&at| entries[at].what.is_goal() == what.is_goal());
    if let Some(oldest) = alike.rev().nth(limit - 1) {
        entries.remove(oldest);
    }
    entries.push(Entry { ticks: Streak::at(tick), what });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_merge_and_old_entries_go() {
        let mut entries = Vec::new();
        [1, 2, 3, 5]
            .into_iter()
            .for_each(|tick| add(&mut entries, What::Words("burns".into()), tick));
        assert_eq!(
            Vec::from_iter(entries.iter().map(|it| (it.ticks.first, it.ticks.last))),
            [(1, 3), (5, 5)]
        );
        (10..100).for_each(|tick| add(&mut entries, What::Words(tick.to_string()), tick));
        assert_eq!(entries.len(), MAX_OTHER_ENTRIES);
        assert_eq!(entries[MAX_OTHER_ENTRIES - 1].ticks, Streak::at(99));
    }
}
