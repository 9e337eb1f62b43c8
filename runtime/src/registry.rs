//! Everything that the compiler baked from the packs.

use crate::prelude::*;

/// The compiled packs. Generated code defines one, as `REGISTRY`.
#[derive(Debug)]
pub struct Registry {
    /// Every trait, and every expression of a gene.
    pub traits: &'static [&'static crate::traits::TraitDef],
    /// The packs, lowest first.
    pub packs: &'static [PackInfo],
    /// The scenarios in the packs' `tests` folders, with their text.
    pub tests: &'static [(Source, &'static str)],
    /// Entity definitions, by [`EntityTypeId`].
    pub entities: &'static [&'static EntityDef],
    /// Entity identifiers, by [`EntityTypeId`].
    pub entity_names: Names,
    /// Event names, by [`EventId`].
    pub events: Names,
    /// Family names, by [`FamilyId`].
    pub families: Names,
    /// Property names, by [`PropertyId`].
    pub properties: Names,
    /// The values of enum properties, by [`EnumValueId`].
    pub enum_values: Names,
    /// The names of the components and goals that the host declared.
    pub handles: &'static [&'static str],
    /// Where filters are written.
    #[doc(hidden)]
    pub filters: &'static [&'static FileFilters],
    /// Spawn rules, sorted by identifier.
    pub spawn_rules: &'static [&'static crate::spawning::SpawnRule],
    /// Blocks.
    pub blocks: Blocks,
    /// Biomes.
    pub biomes: Biomes,
    /// Items and furnace recipes.
    pub items: Items,
    /// Functions.
    #[doc(hidden)]
    pub functions: crate::commands::Functions,
    /// Loot tables, by [`LootTableId`].
    pub loot_tables: &'static [&'static LootTableDef],
    /// Trade tables, by [`TradeTableId`].
    pub trade_tables: &'static [&'static TradeTableDef],
}

impl Registry {
    /// The definition of an entity type.
    #[inline]
    pub fn entity(&self, id: EntityTypeId) -> &'static EntityDef {
        self.entities[id.index()]
    }

    /// The entity types that packs define, leaving out those of the built-in bottom layer.
    pub fn entities_of_packs(&self) -> impl Iterator<Item = &'static EntityDef> {
        self.entities.iter().copied().filter(|entity| entity.source.pack != "builtin")
    }

    /// The entity type with this identifier. Without a namespace it means `minecraft:`.
    pub fn find_entity(&self, name: &str) -> Result<&'static EntityDef, UnknownName> {
        let id = self.entity_names.find_namespaced(name);
        let id = id.ok_or_else(|| UnknownName::new("entity", name, self.entity_names.iter()))?;
        Ok(self.entity(EntityTypeId(id)))
    }

    /// The event of `entity` with this name, or failing that with `minecraft:` before it.
    pub fn find_event(&self, entity: &EntityDef, name: &str) -> Result<EventId, UnknownName> {
        [self.events.find(name), self.events.find_namespaced(name)]
            .into_iter()
            .filter_map(|id| id.map(EventId))
            .find(|&id| entity.event(id).is_some())
            .ok_or_else(|| {
                let known = entity.events.iter().map(|event| self.events.name(event.id.0));
                UnknownName::new("event", name, known)
            })
    }
}

/// One pack of the stack.
#[derive(Debug)]
pub struct PackInfo {
    /// The name of its folder or archive.
    pub name: &'static str,
    /// A hash of the files that were compiled.
    pub hash: u64,
}

/// A file of a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// The pack's name.
    pub pack: &'static str,
    /// The file's path inside the pack.
    pub file: &'static str,
}

impl std::fmt::Display for Source {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}/{}", self.pack, self.file)
    }
}

/// A table of interned names.
#[derive(Clone, Copy, Debug)]
pub struct Names {
    /// The names, by id.
    pub by_id: &'static [&'static str],
    /// The ids, in the order of their names.
    pub sorted: &'static [u32],
}

impl Names {
    /// The name that has this id.
    pub fn name(&self, id: u32) -> &'static str {
        self.by_id[id as usize]
    }

    /// The id of exactly this name.
    pub fn find(&self, name: &str) -> Option<u32> {
        let position = self.sorted.binary_search_by(|&id| self.name(id).cmp(name)).ok()?;
        Some(self.sorted[position])
    }

    /// As [`Names::find`], but a name without a namespace means `minecraft:`.
    pub(crate) fn find_namespaced(&self, name: &str) -> Option<u32> {
        if name.contains(':') {
            return self.find(name);
        }
        self.find(&format!("minecraft:{name}")).or_else(|| self.find(name))
    }

    /// The names, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &'static str> + use<> {
        let names = *self;
        names.sorted.iter().map(move |&id| names.name(id))
    }
}

/// A name that means nothing in these packs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{}`{}", name.escape_debug(), suggestion.as_ref().map_or(String::new(), |meant| format!("; did you mean `{}`?", meant.escape_debug())))]
pub struct UnknownName {
    /// What it should have named, such as "entity".
    pub what: &'static str,
    /// The name as given.
    pub name: String,
    /// The closest name that exists, if any is close.
    pub suggestion: Option<String>,
}

impl UnknownName {
    /// Reports `name`, suggesting the closest of those that are `known`.
    pub fn new<'a>(
        what: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let suggestion = mobkiln_facts::closest(name, known).map(str::to_owned);
        Self { what, name: name.to_owned(), suggestion }
    }
}
