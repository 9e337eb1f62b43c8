//! Shares loadouts between entities, and remembers where events lead.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::loadout::Makeup;
use crate::kinds::Schedule;
use crate::prelude::*;

/// The cache starts over beyond this many transitions. Vanilla's mobs reach a few thousand.
const MAX_TRANSITIONS: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GroupStep {
    Remove(GroupId),
    Add(GroupId),
}

type Steps = SmallVec<[GroupStep; 12]>;

/// The way from one loadout to the next.
#[derive(Debug)]
pub(crate) struct Transition {
    pub to: Arc<Loadout>,
    /// The components that were added, the last of each kind, even if a later step removed them.
    pub started: Vec<ComponentConfig>,
    /// The components that are gone.
    pub removed: Vec<ComponentConfig>,
    /// See [`Schedule::kept`].
    pub kept: Vec<Option<u16>>,
    /// Every kind that was added or removed; sorted.
    disturbed: Vec<KindId>,
}

impl Transition {
    /// Whether a kind starts afresh or ends.
    pub(crate) fn disturbs(&self, kind: KindId) -> bool {
        self.disturbed.binary_search(&kind).is_ok()
    }
}

#[derive(Debug, Default)]
pub(crate) struct LoadoutCache {
    /// Kinds that no entity gets.
    without: Vec<KindId>,
    loadouts: FxHashMap<Makeup, Arc<Loadout>>,
    births: FxHashMap<EntityTypeId, Arc<Transition>>,
    /// Keyed by address; each entry holds its loadout so that the address is not reused.
    transitions: FxHashMap<(usize, Steps), (Arc<Loadout>, Arc<Transition>)>,
}

impl LoadoutCache {
    pub(crate) fn new(without: Vec<KindId>) -> Self {
        Self { without, ..Self::default() }
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::new(std::mem::take(&mut self.without));
    }

    pub(crate) fn intern(&mut self, def: &'static EntityDef, mut makeup: Makeup) -> Arc<Loadout> {
        makeup.sources.retain(|kind, _| !self.without.contains(kind));
        let build = |makeup: &Makeup| Arc::new(Loadout::new(def, makeup.clone(), &self.without));
        self.loadouts.entry(makeup).or_insert_with_key(build).clone()
    }

    /// The transition from nothing to an entity's base components.
    pub(crate) fn birth(&mut self, def: &'static EntityDef) -> Arc<Transition> {
        if let Some(known) = self.births.get(&def.id) {
            return known.clone();
        }
        let to = self.intern(def, Makeup::base(def));
        let started = to.components().iter().map(|used| used.config).collect();
        let disturbed: Vec<_> = to.makeup.sources.keys().copied().collect();
        let kept = Schedule::kept(&to, &to, &disturbed);
        let birth = Arc::new(Transition { to, started, removed: Vec::new(), kept, disturbed });
        self.births.insert(def.id, birth.clone());
        birth
    }

    pub(crate) fn transition(&mut self, from: Arc<Loadout>, steps: Steps) -> Arc<Transition> {
        let key = (Arc::as_ptr(&from).addr(), steps);
        if let Some((_, known)) = self.transitions.get(&key) {
            return known.clone();
        }
        if self.transitions.len() >= MAX_TRANSITIONS {
            self.clear();
        }
        let transition = Arc::new(self.work_out(&from, &key.1));
        self.transitions.insert(key, (from, transition.clone()));
        transition
    }

    fn work_out(&mut self, from: &Loadout, steps: &[GroupStep]) -> Transition {
        let mut makeup = from.makeup.clone();
        let mut started: Vec<ComponentConfig> = Vec::new();
        let mut disturbed = Vec::new();
        for &step in steps {
            let (GroupStep::Add(id) | GroupStep::Remove(id)) = step;
            let group = from.def.group(id);
            makeup.groups.retain(|&active| active != id);
            disturbed.extend(group.kinds());
            if let GroupStep::Add(_) = step {
                makeup.groups.push(id);
                makeup.sources.extend(group.kinds().map(|kind| (kind, Some(id))));
                started.retain(|config| !group.kinds().any(|kind| kind == config.kind()));
                started.extend(group.components.iter().map(|used| used.config));
            } else {
                makeup.sources.retain(|&supplied, _| !group.kinds().any(|kind| kind == supplied));
                if let Some(nature) = from.def.nature {
                    // A trait neither takes the mob's own kinds with it, nor loses its own to an event.
                    let is_trait =
                        |source: Option<GroupId>| source.is_some_and(|it| nature.owns(it));
                    let is_heir = |source| is_trait(Some(id)) || is_trait(source);
                    started.extend(
                        group.kinds().filter_map(|it| makeup.uncover(from.def, it, is_heir)),
                    );
                }
            }
        }
        makeup.groups.sort_unstable();
        disturbed.sort_unstable();
        disturbed.dedup();
        started.retain(|config| !self.without.contains(&config.kind()));

        let to = self.intern(from.def, makeup);
        let had = from.components().iter().map(|used| used.config);
        let had = had.filter(|old| !started.iter().any(|new| new.kind() == old.kind()));
        let removed = had.chain(started.iter().copied()).filter(|it| !to.has(it.kind())).collect();
        let kept = Schedule::kept(from, &to, &disturbed);
        Transition { to, started, removed, kept, disturbed }
    }
}
