//! What all lowering shares.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};
use mobkiln_facts::{EntityTypeId, EventId, FamilyId};
use proc_macro2::{Literal, TokenStream};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smol_str::SmolStr;

use crate::Code;
use crate::emit::{Output, rust};
use crate::interner::{Interned, Interner};
use crate::json::Node;
use crate::loot::TablePaths;
use crate::schema::{Record, Schema};
use crate::stack::{Stack, Version};

/// The lowering context. An area that keeps state between files has a field here.
pub(crate) struct Cx<'a> {
    pub stack: &'a Stack,
    pub schema: &'a Schema,
    pub profiles: &'a crate::profiles::Profiles,
    pub traits: crate::traits::Catalog<'a>,
    pub output: Output,
    /// Every entity of the stack, known before anything is lowered.
    pub entities: Interner,
    /// The events and families that some entity has.
    pub declared: crate::lints::Declared<'a>,
    pub events: Interner,
    /// The events that [`Cx::event`] has read since the current component began.
    pub named_events: Vec<u32>,
    pub families: Interner,
    pub properties: Interner,
    pub enum_values: Interner,
    pub functions: Interner,
    pub clips: crate::animation::Clips<'a>,
    /// The vanilla blocks and the packs' own.
    pub blocks: mobkiln_facts::Blocks,
    /// The tags that some biome has.
    pub biome_tags: Interner,
    pub biome_count: usize,
    pub filter_uses: crate::filters::Uses,
    pub items: crate::items::Items,
    pub loot_tables: TablePaths<'a>,
    pub trade_tables: TablePaths<'a>,
    /// The entity being lowered. It is empty in other files.
    pub entity: EntityScope<'a>,
    /// The `format_version` of the file being lowered, if it is known.
    pub format_version: Option<Version>,
    /// When flattening, the rules by which the flat pack will have its Molang read.
    pub flat_rules: Option<crate::molang::Rules>,
    /// The kinds in use that do nothing.
    pub unsimulated: BTreeSet<&'a str>,
    pub logic: crate::Logic,
    /// Each component and goal met so far, and whether it is a goal, by its name as written.
    pub kinds: FxHashMap<SmolStr, (&'a Record, bool)>,
    /// Each field's default, by the field's address in the schema.
    pub defaults: FxHashMap<*const crate::schema::Field, Option<TokenStream>>,
}

/// What an entity declares, which its components, events and filters refer to.
#[derive(Default)]
pub(crate) struct EntityScope<'a> {
    /// The identifier; empty outside an entity.
    pub id: String,
    /// In order of `GroupId`.
    pub groups: IndexSet<&'a str, FxBuildHasher>,
    pub events: IndexSet<&'a str, FxBuildHasher>,
    /// In order of their slots in the entity.
    pub properties: IndexMap<&'a str, PropertyType<'a>, FxBuildHasher>,
    /// The properties that were left out for a mistake, which has been reported.
    pub faulty_properties: Vec<&'a str>,
}

/// The values that a property can take.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PropertyType<'a> {
    Bool,
    Int {
        min: i32,
        max: i32,
    },
    Float {
        min: f32,
        max: f32,
    },
    /// A value is stored as its index.
    Enum(Vec<&'a str>),
}

impl<'a> Cx<'a> {
    /// A context that builds Rust only if `is_emitting`.
    pub fn new(stack: &'a Stack, schema: &'a Schema, is_emitting: bool) -> Self {
        Self {
            stack,
            schema,
            profiles: const { &crate::profiles::Profiles::new() },
            traits: Default::default(),
            output: Output::new(is_emitting),
            entities: Interner::new("entities", "EntityTypeId", EntityTypeId::FIXED),
            declared: Default::default(),
            events: Interner::new("event", "EventId", EventId::FIXED),
            named_events: Vec::new(),
            families: Interner::new("family", "FamilyId", FamilyId::FIXED),
            properties: Interner::new("property", "PropertyId", &[]),
            enum_values: Interner::new("enum_value", "EnumValueId", &[]),
            functions: Interner::new("function", "FunctionId", &[]),
            clips: Default::default(),
            blocks: mobkiln_facts::Blocks::VANILLA,
            biome_tags: Interner::new("biome_tag", "BiomeTagId", &[]),
            biome_count: 0,
            filter_uses: Default::default(),
            items: crate::items::Items::default(),
            loot_tables: TablePaths::new(
                stack,
                "loot_tables",
                Interner::new("loot_tables", "LootTableId", &[]),
            ),
            trade_tables: TablePaths::new(
                stack,
                "trading",
                Interner::new("trade_tables", "TradeTableId", &[]),
            ),
            entity: EntityScope::default(),
            format_version: None,
            flat_rules: None,
            unsimulated: BTreeSet::new(),
            logic: Default::default(),
            kinds: FxHashMap::default(),
            defaults: FxHashMap::default(),
        }
    }

    /// Every interner. Each becomes a module of constants that all generated modules see.
    pub fn interners(&self) -> Vec<&Interner> {
        vec![
            &self.entities,
            &self.events,
            &self.families,
            &self.properties,
            &self.enum_values,
            &self.functions,
            &self.loot_tables.ids,
            &self.trade_tables.ids,
            &self.biome_tags,
        ]
    }

    /// Reads an event's name, which may be another entity's.
    pub fn event(&mut self, node: Node<'_>) -> Option<Interned> {
        let event = self.events.intern(node.str()?);
        self.named_events.push(event.id);
        Some(event)
    }

    /// Reads a family's name.
    pub fn family(&mut self, node: Node<'_>) -> Option<Interned> {
        Some(self.families.intern(&node.str()?.to_lowercase()))
    }

    /// Reads the name of one of this entity's groups, as its index.
    pub fn group_index(&self, node: Node<'_>) -> Option<usize> {
        let name = node.str()?;
        let index = self.entity.groups.get_index_of(name);
        if index.is_none() {
            let known = self.entity.groups.iter().copied();
            node.unknown(Code::UnknownGroup, "component group", name, known);
        }
        index
    }

    /// Reads the name of one of this entity's groups, as a `GroupId`.
    pub fn group(&mut self, node: Node<'_>) -> Option<TokenStream> {
        let index = Literal::usize_unsuffixed(self.group_index(node)?);
        Some(rust!(self => GroupId(#index)))
    }

    /// This entity's property called `name`, as its slot and type. A missing one is blamed on `at`.
    pub fn own_property(&self, name: &str, at: Node<'_>) -> Option<(usize, &PropertyType<'a>)> {
        let found = self.entity.properties.get_full(name);
        if found.is_none() && !self.entity.faulty_properties.contains(&name) {
            let known = self.entity.properties.keys().copied();
            at.unknown(Code::UnknownProperty, "property", name, known);
        }
        found.map(|(slot, _, values)| (slot, values))
    }
}
