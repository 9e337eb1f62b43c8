//! Interned ids, which are saved by name, and the values that are made of them.

use super::{Compound, Loaded, Loading, Mismatch, Saving, Tag};
use crate::molang::{MAX_STRUCT_VALUES, Value};
use crate::prelude::*;

macro_rules! by_name {
    ($cx:ident, $it:ident, $name:ident; $($type:ty, $what:literal: $to:expr, $find:expr;)*) => {$(
        #[allow(unused_variables, reason = "fixed names need no registry")]
        impl State for $type {
            fn to_tag(&self, $cx: &Saving) -> Tag {
                let $it = *self;
                Tag::name($to)
            }

            fn from_tag(tag: &Tag, $cx: &mut Loading<'_>) -> Loaded<Self> {
                let $name = &*tag.as_text()?;
                $find.ok_or_else(|| Mismatch::unknown($what, $name))
            }
        }
    )*};
}

by_name! {
    cx, it, name;
    EntityTypeId, "entity": cx.registry.entity_names.name(it.0), cx.registry.entity_names.find(name).map(Self);
    EventId, "event": cx.registry.events.name(it.0), cx.registry.events.find(name).map(Self);
    FamilyId, "family": cx.registry.families.name(it.0), cx.registry.families.find(name).map(Self);
    PropertyId, "property": cx.registry.properties.name(it.0), cx.registry.properties.find(name).map(Self);
    EnumValueId, "property value": cx.registry.enum_values.name(it.0), cx.registry.enum_values.find(name).map(Self);
    GroupId, "group": cx.def.map_or("", |def| def.group(it).name), cx.loadout.as_ref().and_then(|it| it.def.find_group(name));
    KindId, "component or goal": cx.registry.kind_name(it), cx.registry.kinds().find(|&kind| cx.registry.kind_name(kind) == name);
    ItemId, "item": cx.registry.item(it).name, cx.registry.items.find(name).map(|item| item.id);
    BlockId, "block": cx.registry.blocks.name(it.state()), cx.registry.blocks.find(name).map(|block| block.id);
    BiomeId, "biome": cx.registry.biomes.get(it).name, cx.registry.biomes.find(name);
    LootTableId, "loot table": cx.registry.loot_tables[it.0 as usize].source.file,
        cx.registry.loot_tables.iter().position(|table| table.source.file == name).map(|at| Self(at as _));
    TradeTableId, "trade table": cx.registry.trade_tables[it.0 as usize].source.file,
        cx.registry.trade_tables.iter().position(|table| table.source.file == name).map(|at| Self(at as _));
    Effect, "effect": it.name(), Self::from_name(name);
    Enchantment, "enchantment": it.name(), Self::from_name(name);
}

impl State for BlockState {
    fn to_tag(&self, cx: &Saving) -> Tag {
        Tag::text(&cx.registry.blocks.describe(*self))
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        match &*tag.as_text()? {
            "" => Ok(Self::AIR),
            name => cx
                .registry
                .blocks
                .parse(name)
                .map(|block| block.state)
                .map_err(|_| Mismatch::unknown("block", name)),
        }
    }

    fn is_blank(&self) -> bool {
        self.is_air()
    }
}

/// An item that the packs do not define loads as a barrier which remembers its name.
impl State for ItemStack {
    fn to_tag(&self, cx: &Saving) -> Tag {
        let mut out = Compound::default();
        if !self.is_empty() {
            let unknown = self.extra().and_then(|extra| extra.unknown_item.as_deref());
            out.insert("Name", unknown.map_or_else(|| self.id.to_tag(cx), Tag::text));
            out.put("Count", &self.count, cx);
            out.put("Damage", &self.data, cx);
            self.extra().into_iter().for_each(|extra| out.put("tag", extra, cx));
        }
        Tag::Compound(out)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        let count = tag.field("Count", cx)?;
        if count == 0 {
            return Ok(Self::EMPTY);
        }
        let mut extra: ItemExtra = tag.field("tag", cx)?;
        let id = ItemId::from_tag(tag.get("Name"), cx).or_else(|unknown| {
            extra.unknown_item = Some(tag.field("Name", cx)?);
            cx.kept.push(unknown);
            Ok(ItemId::BARRIER)
        })?;
        let mut stack = Self::with_data(id, count, tag.field("Damage", cx)?);
        if extra != ItemExtra::default() {
            stack.edit(|blank| *blank = extra);
        }
        Ok(stack)
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

/// A Molang value other than a struct with members.
#[derive(State)]
enum Leaf {
    Missing,
    Number(f32),
    Text(molang::Text),
    Entity(EntityId),
    Entities(std::sync::Arc<[EntityId]>),
    Struct,
}

type Leaves = Vec<(Vec<molang::Text>, Leaf)>;

/// A flat list of paths and values, since structs nest deeper than NBT readers allow.
impl State for Variables {
    fn to_tag(&self, cx: &Saving) -> Tag {
        let mut leaves = Leaves::new();
        gather(self, &mut Vec::new(), &mut leaves);
        leaves.to_tag(cx)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        let mut variables = Self::EMPTY;
        for (path, leaf) in Leaves::from_tag(tag, cx)? {
            if path.len() > 2 * MAX_STRUCT_VALUES {
                return Err(Mismatch::MALFORMED);
            }
            let value = match leaf {
                Leaf::Missing => Value::Missing,
                Leaf::Number(number) => Value::Number(number),
                Leaf::Text(text) => Value::Text(text),
                Leaf::Entity(id) => Value::Entity(id),
                Leaf::Entities(ids) => Value::Entities(ids),
                Leaf::Struct => Value::Struct(Self::EMPTY),
            };
            variables.set(&path, value);
        }
        Ok(variables)
    }

    fn is_blank(&self) -> bool {
        self.entries().is_empty()
    }
}

fn gather(variables: &Variables, path: &mut Vec<molang::Text>, leaves: &mut Leaves) {
    for (name, value) in variables.entries() {
        path.push(*name);
        let leaf = match value {
            Value::Missing => Some(Leaf::Missing),
            Value::Number(number) => Some(Leaf::Number(*number)),
            Value::Text(text) => Some(Leaf::Text(*text)),
            Value::Entity(id) => Some(Leaf::Entity(*id)),
            Value::Entities(ids) => Some(Leaf::Entities(ids.clone())),
            Value::Struct(members) => {
                gather(members, path, leaves);
                members.is_blank().then_some(Leaf::Struct)
            }
        };
        leaves.extend(leaf.map(|leaf| (path.clone(), leaf)));
        path.pop();
    }
}
