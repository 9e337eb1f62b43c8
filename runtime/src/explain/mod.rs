//! Why a mob does what it does: a trace of what happens to it, and the reasons for what does not.
//!
//! Reasons come from rehearsals. A goal is asked to start, or a sensor to sense, on copies of the
//! mob's random stream and route, and whatever it then intends is thrown away. So the code that
//! explains is the code that runs, and asking changes nothing.

mod goals;
mod movement;
mod notes;
mod sensors;
mod trace;
mod words;

use std::fmt;

pub use notes::Excuse;
pub(crate) use notes::Notes;
pub use trace::Traced;
pub(crate) use words::Verbs;

use crate::prelude::*;
use crate::sim::{Intents, Mind};

/// How one goal, or one trigger of a sensor, stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The goal or sensor.
    pub kind: KindId,
    /// A goal's priority; none for a sensor.
    pub priority: Option<i32>,
    /// The event that a sensor's trigger sends.
    pub event: Option<EventId>,
    /// Where the pack writes it.
    pub written: Written,
    /// Whether it is at work.
    pub standing: Standing,
    /// What holds it back, or what keeps a running goal from getting the mob anywhere.
    pub reasons: Vec<Reason>,
}

/// Whether a goal or a sensor is at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// The goal is running, or the sensor's conditions hold.
    Active,
    /// The entity has it, but something holds it back.
    Waiting,
    /// It is in the entity's file, but the entity does not have it now.
    Absent,
}

/// One thing that holds a goal or a sensor back.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// In words. It may quote the pack.
    pub text: String,
    /// The test, goal or group that it is about.
    pub written: Option<Written>,
}

impl From<String> for Reason {
    fn from(text: String) -> Self {
        Self { text, written: None }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)?;
        self.written.iter().try_for_each(|written| write!(out, " ({written})"))
    }
}

/// A line of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    /// The file.
    pub source: Source,
    /// The line, from 1.
    pub line: u32,
}

impl fmt::Display for Written {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.source, self.line)
    }
}

impl EntityDef {
    /// Where a kind, group or event is written: in the entity's file, unless a profile adds it.
    fn written(&self, name: &str, line: u32) -> Written {
        let adds = |it: &&Patch| it.line == line && it.path.contains(name);
        Written { source: self.patches.iter().find(adds).map_or(self.source, |it| it.source), line }
    }
}

impl Simulation {
    /// How each of an entity's goals and sensors stands: goals first, in the order of their turns.
    pub fn explain(&self, id: EntityId) -> Vec<Explanation> {
        let Some(slot) = self.entities.slot(id) else { return Vec::new() };
        let inquiry = Inquiry { sim: self, slot, me: &self.entities.all()[slot] };
        let mut all = inquiry.goals();
        all.extend(inquiry.sensors());
        all
    }
}

/// The entity that is being explained.
#[derive(Clone, Copy)]
struct Inquiry<'a> {
    sim: &'a Simulation,
    slot: usize,
    me: &'a Entity,
}

impl Inquiry<'_> {
    fn mind(&self) -> &Mind {
        &self.sim.minds[self.slot]
    }

    fn written(&self, kind: KindId, line: u32) -> Written {
        self.me.def().written(self.sim.registry.kind_name(kind), line)
    }

    /// Runs `attempt` to no effect, with the dice of `seed`. If it fails, gives what it noted.
    fn rehearse(
        &self,
        seed: u64,
        written: Written,
        attempt: impl FnOnce(&mut MobCx<'_>) -> bool,
    ) -> Result<(), Vec<Reason>> {
        let (nav, rng, schedule) = (self.mind().nav.clone(), Rng::new(seed), Default::default());
        let mut mind = Mind { nav, rng, schedule, stopped_at: None };
        let (mut intents, notes) = (Intents::default(), Notes::default());
        let (_, mut cx) = MobCx::new(self.sim, self.slot, &mut mind, &mut intents);
        cx.notes = Some(&notes);
        if attempt(&mut cx) { Ok(()) } else { Err(notes.reasons(self.sim.registry, written)) }
    }

    /// Why the entity lacks a kind that `holders` have: its base, or groups.
    fn absence(&self, kind: KindId) -> Vec<Reason> {
        let def = self.me.def();
        let holds = |group: &GroupDef| group.kinds().any(|it| it == kind);
        if self.sim.config.without.contains(&kind) {
            return vec!["this run is without it".to_owned().into()];
        }
        let holders = (0..).map(GroupId).zip(def.groups).filter(|(_, group)| holds(group));
        let is_active = |id| self.me.loadout.groups().contains(&id);
        if holds(&def.base) || holders.clone().any(|(id, _)| is_active(id)) {
            let text = "it went when a group that also has it was removed, and nothing restores it";
            return vec![text.to_owned().into()];
        }
        let reason = |(id, group): (GroupId, &GroupDef)| {
            let adders = def.events.iter().filter(|event| event.root.adds(id));
            let names: Vec<_> = adders.map(|it| self.sim.registry.events.name(it.id.0)).collect();
            let adders = if names.is_empty() { "no event".to_owned() } else { names.join(", ") };
            Reason {
                text: format!("its group {} is not active; added by {adders}", group.name),
                written: Some(def.written(group.name, group.line)),
            }
        };
        holders.map(reason).collect()
    }

    /// The entity's base and then its groups.
    fn groups(&self) -> impl Iterator<Item = &'static GroupDef> + use<> {
        std::iter::once(&self.me.def().base).chain(self.me.def().groups)
    }
}

impl EventNode {
    fn adds(&self, group: GroupId) -> bool {
        let mut parts = [self.sequence, self.randomize, self.first_valid].into_iter().flatten();
        self.add.contains(&group) || parts.any(|part| part.adds(group))
    }
}

impl Entity {
    /// Its type and its name, or else its id, for messages.
    pub fn label(&self) -> String {
        let kind = short_name(self.def().identifier);
        match &self.name {
            Some(name) => format!("{kind} {name:?}"),
            None => format!("{kind} #{}", self.id.0),
        }
    }
}
