//! Why a goal is not running.

use std::collections::BTreeSet;

use super::{Explanation, Inquiry, Reason, Standing, Verbs, Written};
use crate::kinds::Hindrances;
use crate::prelude::*;

/// How often a goal is rehearsed, to tell bad luck from a condition that fails.
const REHEARSALS: u64 = 12;

impl Inquiry<'_> {
    pub(super) fn goals(&self) -> Vec<Explanation> {
        let mut all: Vec<_> = (0..self.me.loadout.goals.len()).map(|at| self.goal(at)).collect();
        for used in self.groups().flat_map(|group| group.goals) {
            let kind = used.config.kind();
            if all.iter().all(|it| it.kind != kind) {
                all.push(self.entry(used, Standing::Absent, self.absence(kind)));
            }
        }
        all
    }

    fn entry(&self, used: &GoalUse, standing: Standing, reasons: Vec<Reason>) -> Explanation {
        let (kind, priority) = (used.config.kind(), Some(used.priority));
        let written = self.written(kind, used.line);
        Explanation { kind, priority, event: None, written, standing, reasons }
    }

    fn goal(&self, position: usize) -> Explanation {
        let (loadout, schedule) = (&self.me.loadout, &self.mind().schedule);
        let used = loadout.goals[position].used;
        let Some(Hindrances { needs, rivals, due }) = schedule.hindrances(loadout, position) else {
            let steers = schedule.gives(position, Controls::MOVE);
            let reasons = if steers { self.standstill() } else { Vec::new() };
            return self.entry(used, Standing::Active, reasons);
        };
        let mut reasons = Vec::from_iter(rivals.into_iter().map(|(rival, shared)| {
            let (kind, shared) = (rival.config.kind(), lower_names(shared.iter_names(), " and "));
            let name = self.sim.registry.kind_key(kind);
            Reason {
                text: format!("{name} (priority {}) has the {shared} control", rival.priority),
                written: Some(self.written(kind, rival.line)),
            }
        }));
        if used.config.kind().support() == Support::Unsimulated {
            reasons.push("it is not simulated".to_owned().into());
        } else if self.mind().stopped_at.is_some() {
            reasons.push("the mob's column is not loaded".to_owned().into());
        } else if needs != used.config.traits().needs {
            reasons.push("a trait gives it a weight of 0".to_owned().into());
        } else if !needs.is_empty() && !self.me.status.intersects(needs) {
            reasons.push(format!("it waits for the mob to {}", Verbs::WANTED.say(needs)).into());
            reasons.extend((needs == Status::HAS_TARGET).then(|| self.target_goals().into()));
        } else {
            let written = self.written(used.config.kind(), used.line);
            reasons.extend(self.refusals(used, written));
            if reasons.is_empty() {
                reasons.push(turn(due.since(self.sim.now())).into());
                reasons.extend(self.false_start(used.config, written));
            }
        }
        self.entry(used, Standing::Waiting, reasons)
    }

    /// Names the goals that could give the mob a target.
    fn target_goals(&self) -> String {
        let names = |goals: &mut dyn Iterator<Item = &'static GoalUse>| {
            let pickers = goals.filter(|it| it.config.traits().controls == Controls::TARGET);
            let names =
                BTreeSet::from_iter(pickers.map(|it| self.sim.registry.kind_key(it.config.kind())));
            (!names.is_empty()).then(|| Vec::from_iter(names).join(", "))
        };
        if let Some(present) = names(&mut self.me.loadout.goals.iter().map(|it| it.used)) {
            format!("a target would come from {present}")
        } else if let Some(absent) = names(&mut self.groups().flat_map(|group| group.goals)) {
            format!("its target goals are all absent: {absent}")
        } else {
            "it has no target goal, such as behavior.nearest_attackable_target".to_owned()
        }
    }

    /// Why a goal would not start if it had its turn and its controls.
    fn refusals(&self, used: &GoalUse, written: Written) -> Vec<Reason> {
        let attempt = |seed| self.rehearse(seed, written, |cx| used.config.start(cx).is_some());
        let mut failures: Vec<_> = (0..REHEARSALS).filter_map(|seed| attempt(seed).err()).collect();
        let successes = REHEARSALS - failures.len() as u64;
        match failures.pop() {
            None => Vec::new(),
            Some(_) if successes > 0 => {
                vec![format!("it starts by chance, as in {successes} of {REHEARSALS} tries").into()]
            }
            Some(notes) if notes.is_empty() => vec!["it finds nothing to do".to_owned().into()],
            Some(notes) => notes,
        }
    }
}

fn turn(wait_ticks: u32) -> String {
    const DAY_TICKS: u32 = Environment::DAY_TICKS as u32;
    match wait_ticks {
        ..=1 => "it can start, and is about to have its turn".to_owned(),
        2..=DAY_TICKS => {
            format!("it can start, but its interval or cooldown has {wait_ticks} ticks to run")
        }
        _ => "it can start, but its chance or cooldown gives it no turn for over a day".to_owned(),
    }
}

fn lower_names<T>(flags: impl Iterator<Item = (&'static str, T)>, separator: &str) -> String {
    Vec::from_iter(flags.map(|(name, _)| name.to_lowercase())).join(separator)
}
