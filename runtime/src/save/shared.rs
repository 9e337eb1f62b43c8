//! What the members of a herd have in common, as an NBT compound.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use smallvec::SmallVec;

use super::makeup::{Makeups, Resolved, SavedMakeup};
use super::nbt;
use super::properties::{Kept, Properties, read_properties, write_properties};
use super::record::Outdated;
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};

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

/// Differs whenever the packs or the engine do.
fn fingerprint(registry: &Registry) -> u64 {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    registry.packs.iter().for_each(|pack| hasher.update(&pack.hash.to_le_bytes()));
    hasher.digest()
}

/// The same for two entities of one makeup exactly if [`write()`] gives the same for both.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Likeness {
    flags: [u64; 2],
    numbers: [u32; 5],
    properties: SmallVec<[(Discriminant<PropertyValue>, u32); 6]>,
    /// Its properties as NBT instead, if it keeps any that these packs cannot use.
    kept: Vec<u8>,
}

impl Likeness {
    pub(super) fn of(entity: &Entity, cx: &Saving) -> Self {
        let bits = |value| match value {
            PropertyValue::Bool(flag) => u32::from(flag),
            PropertyValue::Int(number) => number.cast_unsigned(),
            PropertyValue::Float(number) => number.to_bits(),
            PropertyValue::Enum(id) => id.0,
        };
        let (mut properties, mut kept) = (SmallVec::new(), Vec::new());
        if entity.writes_kept_properties(cx.registry) {
            nbt::write(&write_properties(entity, cx), &mut kept);
        } else {
            properties.extend(entity.properties.iter().map(|it| (discriminant(&it.1), bits(it.1))));
        }
        let size = entity.body.size;
        Self {
            flags: [entity.status.bits(), entity.activity.bits()],
            numbers: [entity.health, entity.max_health, entity.speed, size.x, size.y]
                .map(f32::to_bits),
            properties,
            kept,
        }
    }
}

/// What is only hashed names no packs.
pub(super) fn write(entity: &Entity, makeup: &SavedMakeup, cx: &Saving) -> Tag {
    let mut out = Compound::default();
    out.put_flat(makeup, cx);
    out.put("Status", &entity.status, cx);
    out.put("activity", &entity.activity, cx);
    out.put("size", &entity.body.size, cx);
    let attribute =
        |name: &'static str, current, max| SavedAttribute { name: name.into(), current, max };
    let attributes = [
        attribute(HEALTH, entity.health, entity.max_health),
        attribute(MOVEMENT, entity.speed, 0.0),
    ];
    out.put("Attributes", &attributes, cx);
    out.put("properties", &write_properties(entity, cx), cx);
    if !cx.is_for_hash {
        out.put(PACKS_KEY, &fingerprint(cx.registry), cx);
    }
    Tag::Compound(out)
}

/// What [`write()`] wrote, as these packs take it.
pub(super) struct Shared {
    pub makeup: Arc<Resolved>,
    pub packs_differ: bool,
    /// What these packs cannot use, and each member keeps for the next save.
    pub unused: Vec<Mismatch>,
    status: Status,
    activity: Activity,
    size: Vec2,
    health: f32,
    max_health: f32,
    speed: f32,
    properties: Properties,
}

impl Shared {
    /// Also readies `cx` for the members.
    pub(super) fn read(tag: &Tag, makeups: &Makeups<'_>, cx: &mut Loading<'_>) -> Loaded<Self> {
        let makeup = makeups.resolve(SavedMakeup::from_tag(tag, cx)?, cx.registry)?;
        cx.loadout = Some(makeup.loadout.clone());
        cx.kept = makeup.unknown_groups.iter().map(|it| Mismatch::unknown("group", it)).collect();
        let attributes: Vec<SavedAttribute> = tag.field("Attributes", cx)?;
        let attribute = |name: &str| {
            let found = attributes.iter().find(|it| &*it.name == name);
            found.map_or((0.0, 0.0), |it| (it.current, it.max))
        };
        let ((health, max_health), (speed, _)) = (attribute(HEALTH), attribute(MOVEMENT));
        let properties = read_properties(tag.get("properties"), makeup.loadout.def.properties, cx);
        Ok(Self {
            packs_differ: tag.field::<u64>(PACKS_KEY, cx)? != fingerprint(cx.registry),
            status: tag.field("Status", cx)?,
            activity: tag.field("activity", cx)?,
            size: tag.field("size", cx)?,
            unused: std::mem::take(&mut cx.kept),
            makeup,
            health,
            max_health,
            speed,
            properties,
        })
    }

    /// Gives a member its share.
    pub(super) fn endow(&self, entity: &mut Entity) {
        (entity.status, entity.activity, entity.body.size) =
            (self.status, self.activity, self.size);
        (entity.health, entity.max_health, entity.speed) =
            (self.health, self.max_health, self.speed);
        entity.properties = self.properties.values.clone();
        if !self.unused.is_empty() {
            let (groups, properties) =
                (self.makeup.unknown_groups.clone(), self.properties.kept.clone());
            entity.extra.kept = Some(Box::new(Kept { groups, properties }));
        }
    }

    pub(super) fn outdated(&self) -> Option<Outdated> {
        let (Resolved { version, gained, .. }, unset) = (&*self.makeup, &self.properties.unset);
        (self.packs_differ || !unset.is_empty() || !gained.is_empty()).then(|| Outdated {
            version: *version,
            gained: gained.clone(),
            unset: unset.clone(),
        })
    }
}
