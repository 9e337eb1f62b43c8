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
        let known = entity.events.iter().map(|event| self.events.name(event.id.0));
        self.event_of(entity, name).ok_or_else(|| UnknownName::new("event", name, known))
    }

    /// As [`Registry::find_event`], where lacking the event is no mistake.
    pub(crate) fn event_of(&self, entity: &EntityDef, name: &str) -> Option<EventId> {
        let own = |id: Option<u32>| id.map(EventId).filter(|&id| entity.event(id).is_some());
        own(self.events.find(name)).or_else(|| own(self.events.find_namespaced(name)))
    }

    /// The item with this name, old or new, with or without a data value.
    pub fn find_item(&self, name: &str) -> Result<ItemRef, UnknownName> {
        let known = self.items.iter().map(|(_, item)| item.name);
        self.items.find(name).map(Into::into).ok_or_else(|| UnknownName::new("item", name, known))
    }

    /// The biome with this name; `minecraft:` may be left out.
    pub fn find_biome(&self, name: &str) -> Result<BiomeId, UnknownName> {
        let known = self.biomes.defs.iter().map(|biome| biome.name);
        self.biomes.find(name).ok_or_else(|| UnknownName::new("biome", name, known))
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
