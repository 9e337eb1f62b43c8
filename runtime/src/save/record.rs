//! One entity as an NBT compound. It stands alone, so it can be read by any simulation.

use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::makeup::{Resolved, SavedMakeup};
use super::report::Note;
use crate::entity::LoadoutCache;
use crate::kinds::Schedule;
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};

/// The parts of a saved entity that these packs do not define.
#[derive(Clone, Debug, Default)]
pub(crate) struct Kept {
    pub groups: Vec<String>,
    pub properties: Vec<KeptProperty>,
}

#[derive(Clone, Debug)]
pub(crate) struct KeptProperty {
    name: SmolStr,
    value: Tag,
    /// The default that took the place of a value which the property no longer allows. The saved
    /// value is written back for as long as that has not changed.
    pub stand_in: Option<PropertyValue>,
}

impl KeptProperty {
    pub(crate) fn is(&self, name: &str) -> bool {
        self.name == name
    }
}

/// A [`Change`] by name. An action has none, so it is known by all that it does.
#[derive(State)]
enum Pending {
    Remove(GroupId),
    Add(GroupId),
    Set(PropertyId, PropertyValue),
    Act(String, Option<EntityId>),
}

#[derive(State)]
struct SavedAttribute {
    #[state(name = "Name")]
    name: Text,
    #[state(name = "Current")]
    current: f32,
    #[state(name = "Max")]
    max: f32,
}

/// Holds the [`fingerprint`] of what wrote a record.
pub(super) const PACKS_KEY: &str = "Packs";
const HEALTH: &str = "minecraft:health";
const MOVEMENT: &str = "minecraft:movement";

/// Writes entities, remembering the loadouts that it has met.
pub(super) struct Writer {
    cx: Saving,
    /// The [`fingerprint`] to write, or 0 for none.
    packs: u64,
    makeups: FxHashMap<*const Loadout, Tag>,
}

impl Writer {
    pub(super) fn new(registry: &'static Registry, now: Tick, packs: u64) -> Self {
        Self { cx: Saving { now, ..Saving::new(registry) }, packs, makeups: FxHashMap::default() }
    }

    pub(super) fn write(&mut self, entity: &Entity, mind: &Mind, pending: &[Queued]) -> Compound {
        let cx = &Saving { def: Some(entity.def()), ..self.cx };
        let unknown_groups = entity.extra.kept.as_ref().map_or(&[][..], |kept| &kept.groups);
        let makeup = || SavedMakeup::of(&entity.loadout, unknown_groups).to_tag(cx);
        let mut out = Compound::with_capacity(32);
        match unknown_groups {
            [] => out.put_flat(
                self.makeups.entry(Arc::as_ptr(&entity.loadout)).or_insert_with(makeup),
                cx,
            ),
            _ => out.put_flat(&makeup(), cx),
        }
        out.put_flat(entity, cx);
        out.put("Rotation", &[entity.body.yaw, entity.body.pitch()], cx);
        let attribute =
            |name: &'static str, current, max| SavedAttribute { name: name.into(), current, max };
        out.put(
            "Attributes",
            &[
                attribute(HEALTH, entity.health, entity.max_health),
                attribute(MOVEMENT, entity.speed, 0.0),
            ],
            cx,
        );
        out.put("properties", &write_properties(entity, cx), cx);
        out.put(
            "Pending",
            &Vec::from_iter(pending.iter().map(|it| name_change(it.change, entity.def()))),
            cx,
        );
        out.put("Mind", mind, cx);
        out.insert(
            "Kinds",
            mind.schedule.write(&entity.loadout, mind.stopped_at.unwrap_or(cx.now), cx),
        );
        out.put(PACKS_KEY, &self.packs, cx);
        out
    }
}

/// Differs whenever the packs or the engine do.
pub(super) fn fingerprint(registry: &Registry) -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    registry.packs.iter().for_each(|pack| hasher.update(&pack.hash.to_le_bytes()));
    hasher.digest()
}

fn write_properties(entity: &Entity, cx: &Saving) -> Tag {
    let kept = entity.extra.kept.as_ref().map_or(&[][..], |kept| &kept.properties);
    let mut out = Compound::default();
    for &(id, value) in &entity.properties {
        let name = cx.registry.properties.name(id.0);
        let replaced = kept.iter().find(|it| it.is(name) && it.stand_in == Some(value));
        let tag = match value {
            PropertyValue::Bool(flag) => flag.to_tag(cx),
            PropertyValue::Int(number) => number.to_tag(cx),
            PropertyValue::Float(number) => number.to_tag(cx),
            PropertyValue::Enum(id) => id.to_tag(cx),
        };
        out.insert(name, replaced.map_or(tag, |it| it.value.clone()));
    }
    for unknown in kept.iter().filter(|it| it.stand_in.is_none()) {
        out.push(unknown.name.clone(), unknown.value.clone());
    }
    Tag::Compound(out)
}

fn name_change(change: Change, def: &EntityDef) -> Pending {
    let action = |at: u32| format!("{:?}", def.actions[at as usize]);
    match change {
        Change::Remove(group) => Pending::Remove(group),
        Change::Add(group) => Pending::Add(group),
        Change::Set(at, value) => Pending::Set(def.properties[usize::from(at)].id, value),
        Change::Act(at) => Pending::Act(action(at), None),
        Change::Delegate(at, performer) => Pending::Act(action(at), Some(performer)),
    }
}

/// An entity that has been read, and is not yet in a simulation.
pub(super) struct Arrival {
    pub entity: Entity,
    pub mind: Mind,
    pub pending: Vec<Change>,
    pub scores: Vec<(String, i32)>,
    pub outdated: Option<Outdated>,
}

/// What an entity from other packs still needs once it is in the simulation.
pub(super) struct Outdated {
    pub version: u32,
    pub gained: Vec<ComponentConfig>,
    /// The positions of the properties that need their defaults.
    pub unset: Vec<usize>,
}

/// Reads entities, remembering the loadouts that it has met.
pub(super) struct Reader<'a, 'b> {
    cx: Loading<'a>,
    packs: u64,
    cache: &'a Mutex<&'b mut LoadoutCache>,
    resolved: FxHashMap<SavedMakeup, Resolved>,
    pub notes: Vec<Note>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub(super) fn new(cx: Loading<'a>, cache: &'a Mutex<&'b mut LoadoutCache>) -> Self {
        Self {
            packs: fingerprint(cx.registry),
            cx,
            cache,
            resolved: FxHashMap::default(),
            notes: Vec::new(),
        }
    }

    pub(super) fn read(&mut self, tag: &Tag) -> Loaded<Arrival> {
        let cx = &mut self.cx;
        let saved = SavedMakeup::from_tag(tag, cx)?;
        let version = saved.entity_version;
        let Resolved { loadout, unknown_groups, gained } = match self.resolved.entry(saved) {
            Entry::Occupied(known) => &*known.into_mut(),
            Entry::Vacant(new) => {
                let resolved = new.key().resolve(cx.registry, self.cache)?;
                &*new.insert(resolved)
            }
        };
        cx.loadout = Some(loadout.clone());
        cx.kept = unknown_groups.iter().map(|name| Mismatch::unknown("group", name)).collect();
        cx.reset.clear();

        let packs_differ = tag.field::<u64>(PACKS_KEY, cx)? != self.packs;
        let (mut entity, mut mind) = (Entity::from_tag(tag, cx)?, tag.field::<Mind>("Mind", cx)?);
        mind.schedule = Schedule::read(tag.get("Kinds"), loadout, packs_differ, cx)?;
        [entity.body.yaw, _] = tag.field("Rotation", cx)?;
        for SavedAttribute { name, current, max } in tag.field::<Vec<_>>("Attributes", cx)? {
            match &*name {
                HEALTH => (entity.health, entity.max_health) = (current, max),
                MOVEMENT => entity.speed = current,
                _ => {}
            }
        }
        check(&entity, &mind)?;
        let (unset, properties) = read_properties(tag.get("properties"), &mut entity, cx);
        if !unknown_groups.is_empty() || !properties.is_empty() {
            entity.extra.kept = Some(Box::new(Kept { groups: unknown_groups.clone(), properties }));
        }
        let mut pending = Vec::new();
        for change in tag.get("Pending").items()? {
            match Pending::from_tag(change, cx)
                .and_then(|it| find_change(it, loadout.def, cx.registry))
            {
                Ok(change) => pending.push(change),
                Err(cause) => cx.reset.push(cause),
            }
        }
        let scores = tag.field("Scores", cx)?;
        let identifier = loadout.def.identifier;
        self.notes.extend(cx.kept.drain(..).map(|cause| Note::Kept(identifier, cause)));
        self.notes.extend(cx.reset.drain(..).map(|cause| Note::Reset(identifier, cause)));
        let is_outdated = packs_differ || !unset.is_empty() || !gained.is_empty();
        let outdated = is_outdated.then(|| Outdated { version, gained: gained.clone(), unset });
        Ok(Arrival { entity, mind, pending, scores, outdated })
    }
}

/// Refuses what the rest of the simulation takes for impossible.
fn check(entity: &Entity, mind: &Mind) -> Loaded<()> {
    let (body, is_player) = (&entity.body, entity.def().id == EntityTypeId::PLAYER);
    let checks = [
        ("Pos", body.position.abs().cmple(DVec3::splat(2.0 * WORLD_LIMIT)).all()),
        ("Motion", body.velocity.is_finite()),
        ("size", body.size.cmpge(Vec2::ZERO).all() && body.size.max_element() <= MAX_SIZE),
        ("route", mind.nav.is_sound()),
        ("Status", !entity.is(Status::REMOVED) && entity.is(Status::PLAYER) == is_player),
    ];
    checks
        .iter()
        .find(|check| !check.1)
        .map_or(Ok(()), |&(key, _)| Err(Mismatch::Malformed { key }))
}

/// Returns the positions of those that need their defaults, and the saved ones that were not used.
fn read_properties(
    tag: &Tag,
    entity: &mut Entity,
    cx: &mut Loading<'_>,
) -> (Vec<usize>, Vec<KeptProperty>) {
    let (registry, defs) = (cx.registry, entity.def().properties);
    let name = |at: usize| registry.properties.name(defs[at].id.0);
    let mut unset = Vec::new();
    let value = |(at, def): (usize, &PropertyDef)| {
        let value = match (tag.get(name(at)), def.values) {
            (&Tag::Byte(flag), _) => Some(PropertyValue::Bool(flag != 0)),
            (&Tag::Int(number), PropertyType::Float(_)) => {
                Some(PropertyValue::Float(number as f32))
            }
            (&Tag::Int(number), _) => Some(PropertyValue::Int(number)),
            (&Tag::Float(number), _) => Some(PropertyValue::Float(number)),
            (other, _) => EnumValueId::from_tag(other, cx).ok().map(PropertyValue::Enum),
        };
        let value = value.and_then(|value| def.values.admit(value));
        unset.extend(value.is_none().then_some(at));
        (def.id, value.unwrap_or(def.values.nearest(0.0)))
    };
    entity.properties = defs.iter().enumerate().map(value).collect();
    let mut kept = Vec::new();
    for (key, value) in tag.entries() {
        let what = match (0..defs.len()).find(|&at| name(at) == key) {
            None => "property",
            Some(at) if unset.contains(&at) => "value of property",
            Some(_) => continue,
        };
        cx.kept.push(Mismatch::unknown(what, key));
        kept.push(KeptProperty { name: key.clone(), value: value.clone(), stand_in: None });
    }
    (unset, kept)
}

fn find_change(pending: Pending, def: &EntityDef, registry: &Registry) -> Loaded<Change> {
    match pending {
        Pending::Remove(group) => Ok(Change::Remove(group)),
        Pending::Add(group) => Ok(Change::Add(group)),
        Pending::Set(id, value) => {
            let at = def.properties.iter().position(|it| it.id == id);
            let change = at.and_then(|at| {
                Some(Change::Set(at as u8, def.properties[at].values.admit(value)?))
            });
            change.ok_or_else(|| Mismatch::unknown("property", registry.properties.name(id.0)))
        }
        Pending::Act(action, performer) => {
            let at = def.actions.iter().position(|it| format!("{it:?}") == action);
            let at = at.ok_or_else(|| Mismatch::unknown("action", &action))? as u32;
            Ok(performer.map_or(Change::Act(at), |performer| Change::Delegate(at, performer)))
        }
    }
}
