//! Properties by name, and what an entity keeps of packs that have changed.

use smol_str::SmolStr;

use crate::prelude::*;
use crate::state::{Compound, Loading, Mismatch, Saving, Tag};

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

impl Entity {
    /// The groups that it was saved with, and these packs do not define.
    pub(super) fn unknown_groups(&self) -> &[String] {
        self.extra.kept.as_ref().map_or(&[], |kept| &kept.groups)
    }

    fn kept_properties(&self) -> &[KeptProperty] {
        self.extra.kept.as_ref().map_or(&[], |kept| &kept.properties)
    }

    /// Whether any saved value that these packs cannot use is still written back.
    pub(super) fn writes_kept_properties(&self, registry: &Registry) -> bool {
        self.kept_properties().iter().any(|kept| {
            let is_replaced = |&(id, value): &(PropertyId, _)| {
                kept.is(registry.properties.name(id.0)) && kept.stand_in == Some(value)
            };
            kept.stand_in.is_none() || self.properties.iter().any(is_replaced)
        })
    }
}

/// Saved properties, as these packs take them.
pub(super) struct Properties {
    pub values: Box<[(PropertyId, PropertyValue)]>,
    /// The positions of those that need their defaults.
    pub unset: Vec<usize>,
    /// The saved ones that were not used.
    pub kept: Vec<KeptProperty>,
}

pub(super) fn write_properties(entity: &Entity, cx: &Saving) -> Tag {
    let kept = entity.kept_properties();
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

pub(super) fn read_properties(tag: &Tag, defs: &[PropertyDef], cx: &mut Loading<'_>) -> Properties {
    let registry = cx.registry;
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
    let values = defs.iter().enumerate().map(value).collect();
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
    Properties { values, unset, kept }
}
