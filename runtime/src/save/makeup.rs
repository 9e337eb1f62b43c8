//! An entity's type, groups and components, by name.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use crate::entity::{LoadoutCache, Makeup};
use crate::kinds::Lineup;
use crate::prelude::*;
use crate::state::{Loaded, Loading, Mismatch, Saving, Tag};

/// A [`Makeup`] as its groups, and how it differs from adding them in order. What an edited pack
/// adds to the base or to a group therefore reaches saved entities.
#[derive(Debug, Default, PartialEq, Eq, Hash, State)]
pub(super) struct SavedMakeup {
    identifier: SmolStr,
    /// Each active group, after a `+` as in the game.
    definitions: Vec<SmolStr>,
    /// Kinds that a removed group took along.
    lacks: Vec<KindId>,
    /// Kinds that come from another group than the last that has them.
    sources: Vec<(KindId, String)>,
    /// The components that have been started, between spaces.
    started: SmolStr,
    /// The goals and ticking components, between spaces, in the order of each entity's `Due`.
    scheduled: SmolStr,
    entity_version: u32,
}

/// What a [`SavedMakeup`] means in these packs.
#[derive(Debug)]
pub(super) struct Resolved {
    pub loadout: Arc<Loadout>,
    pub unknown_groups: Vec<String>,
    /// The components that the packs have given it since it was saved.
    pub gained: Vec<ComponentConfig>,
    pub lineup: Lineup,
    /// The `entity_version` that it was saved at.
    pub version: u32,
}

/// Resolves each [`SavedMakeup`] once, for all threads.
pub(super) struct Makeups<'a>(Mutex<(&'a mut LoadoutCache, FxHashMap<SavedMakeup, Arc<Resolved>>)>);

impl<'a> Makeups<'a> {
    pub(super) fn new(cache: &'a mut LoadoutCache) -> Self {
        Self(Mutex::new((cache, FxHashMap::default())))
    }

    pub(super) fn resolve(&self, saved: SavedMakeup, registry: &Registry) -> Loaded<Arc<Resolved>> {
        let (cache, known) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(resolved) = known.get(&saved) {
            return Ok(resolved.clone());
        }
        let resolved = Arc::new(saved.resolve(registry, cache)?);
        known.insert(saved, resolved.clone());
        Ok(resolved)
    }
}

impl SavedMakeup {
    pub(super) fn of(entity: &Entity, registry: &Registry) -> Self {
        let (loadout, unknown_groups) = (&*entity.loadout, entity.unknown_groups());
        let (def, actual) = (loadout.def, &loadout.makeup.sources);
        let usual = in_order(def, loadout.groups()).sources;
        let name = |group: Option<GroupId>| group.map_or("", |group| def.group(group).name);
        let groups = loadout.groups().iter().map(|&group| name(Some(group)));
        let unusual = actual.iter().filter(|&(kind, source)| usual.get(kind) != Some(source));
        Self {
            identifier: def.identifier.into(),
            definitions: groups
                .chain(unknown_groups.iter().map(|it| &**it))
                .map(|it| format_smolstr!("+{it}"))
                .collect(),
            lacks: usual.keys().copied().filter(|kind| !actual.contains_key(kind)).collect(),
            sources: unusual.map(|(&kind, &source)| (kind, name(source).to_owned())).collect(),
            started: Vec::from_iter(needing_start(loadout).map(|it| it.short_name()))
                .join(" ")
                .into(),
            scheduled: Lineup::names(loadout, registry).into(),
            entity_version: def.upgrades.map_or(0, |upgrades| upgrades.steps.len() as u32),
        }
    }

    fn resolve(&self, registry: &Registry, cache: &mut LoadoutCache) -> Loaded<Resolved> {
        let id = registry.entity_names.find(&self.identifier);
        let def = registry
            .entity(EntityTypeId(id.ok_or_else(|| Mismatch::unknown("entity", &self.identifier))?));
        let (mut groups, mut unknown_groups) = (Vec::new(), Vec::new());
        for name in self.definitions.iter().filter_map(|it| it.strip_prefix('+')) {
            match def.find_group(name) {
                Some(group) => groups.push(group),
                None => unknown_groups.push(name.to_owned()),
            }
        }
        let mut makeup = in_order(def, &groups);
        makeup.sources.retain(|kind, _| !self.lacks.contains(kind));
        for (kind, name) in &self.sources {
            let source = def.find_group(name);
            if source.map_or(&def.base, |group| def.group(group)).kinds().any(|it| it == *kind) {
                makeup.sources.insert(*kind, source);
            }
        }
        let loadout = cache.intern(def, makeup);
        let started = Vec::from_iter(self.started.split(' '));
        let is_new = |config: &ComponentConfig| !started.contains(&config.short_name());
        let gained = needing_start(&loadout).filter(is_new).collect();
        let lineup = Lineup::new(&loadout, &self.scheduled, registry);
        Ok(Resolved { loadout, unknown_groups, gained, lineup, version: self.entity_version })
    }
}

fn in_order(def: &EntityDef, groups: &[GroupId]) -> Makeup {
    let mut makeup = Makeup::base(def);
    for &group in groups {
        makeup.sources.extend(def.group(group).kinds().map(|kind| (kind, Some(group))));
    }
    makeup.groups.extend(groups);
    makeup.groups.sort_unstable();
    makeup.groups.dedup();
    makeup
}

fn needing_start(loadout: &Loadout) -> impl Iterator<Item = ComponentConfig> {
    loadout
        .components()
        .iter()
        .map(|used| used.config)
        .filter(|it| it.listens() || it.needs().is_some())
}

/// An entity's herd holds its `SavedMakeup`, which is resolved before the rest is read.
impl State for Arc<Loadout> {
    fn to_tag(&self, _: &Saving) -> Tag {
        Tag::Absent
    }

    fn from_tag(_: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        cx.loadout.clone().ok_or(Mismatch::MALFORMED)
    }
}
