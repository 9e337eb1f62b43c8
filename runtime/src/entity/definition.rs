//! An entity's file, compiled.

use crate::prelude::*;

/// A type of entity.
#[derive(Debug)]
pub struct EntityDef {
    /// Its place in the registry.
    pub id: EntityTypeId,
    /// Its namespaced name.
    pub identifier: &'static str,
    /// Its `entity_version` steps.
    #[doc(hidden)]
    pub upgrades: Option<&'static Upgrades>,
    /// Whose hard-coded behaviour it has; its own identifier unless the file names another.
    pub runtime_identifier: &'static str,
    /// Whether it has a spawn egg.
    pub is_spawnable: bool,
    /// Whether the game's `summon` command may create it.
    pub is_summonable: bool,
    /// Whether the game loads it only with experiments on.
    pub is_experimental: bool,
    /// The `spawn_category` of its description.
    pub spawn_category: Option<&'static str>,
    /// The file that defines it.
    pub source: Source,
    /// What profiles, archetypes and templates set; all else is from `source`.
    pub patches: &'static [Patch],
    /// The traits and genes that its profile gives it.
    #[doc(hidden)]
    pub nature: Option<&'static crate::traits::Nature>,
    /// Its properties.
    pub properties: &'static [PropertyDef],
    /// Its controllers and timelines.
    #[doc(hidden)]
    pub animator: Option<&'static crate::animation::Animator>,
    /// What it starts with.
    pub base: GroupDef,
    /// Its component groups, by [`GroupId`].
    pub groups: &'static [GroupDef],
    /// Its events, in the file's order.
    pub events: &'static [EventDef],
    /// What its events do besides changing groups and properties; see [`Change::Act`].
    #[doc(hidden)]
    pub actions: &'static [Action],
    /// Runs one of its events. An event that it lacks does nothing.
    #[doc(hidden)]
    pub fire: fn(EventId, &mut EventCx<'_>),
}

impl EntityDef {
    /// One of its groups.
    #[inline]
    pub fn group(&self, id: GroupId) -> &'static GroupDef {
        &self.groups[usize::from(id.0)]
    }

    /// The group with exactly this name.
    pub fn find_group(&self, name: &str) -> Option<GroupId> {
        self.groups.iter().position(|group| group.name == name).map(|at| GroupId(at as u16))
    }

    /// Its handler for an event.
    pub fn event(&self, id: EventId) -> Option<&'static EventDef> {
        self.events.iter().find(|event| event.id == id)
    }

    /// Every component that it can ever have.
    pub(crate) fn all_components(&self) -> impl Iterator<Item = ComponentConfig> {
        let groups = std::iter::once(&self.base).chain(self.groups);
        groups.flat_map(|group| group.components).map(|used| used.config)
    }

    /// Every kind that it can ever have, with repeats.
    pub fn kinds(&self) -> impl Iterator<Item = KindId> {
        std::iter::once(&self.base).chain(self.groups).flat_map(GroupDef::kinds)
    }
}

/// A value that a profile, an archetype or a template gives an entity.
#[derive(Debug)]
pub struct Patch {
    /// The keys that lead to it, joined by slashes.
    pub path: &'static str,
    /// The value as JSON, cut short if long.
    pub value: &'static str,
    /// The file whose value won.
    pub source: Source,
    /// Its line there.
    pub line: u32,
}

/// A component group of one entity type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GroupId(pub u16);

/// Components and goals that are added and removed together.
#[derive(Debug)]
pub struct GroupDef {
    /// Its name in the pack; empty for an entity's base components.
    pub name: &'static str,
    /// Its line in the entity's file.
    pub line: u32,
    /// Its components and triggers.
    pub components: &'static [ComponentUse],
    /// Its goals.
    pub goals: &'static [GoalUse],
}

impl GroupDef {
    /// The kinds of its components and goals.
    pub fn kinds(&self) -> impl Iterator<Item = KindId> {
        let components = self.components.iter().map(|used| used.config.kind());
        components.chain(self.goals.iter().map(|used| used.config.kind()))
    }
}

/// A component as one entity's file writes it.
#[derive(Debug)]
pub struct ComponentUse {
    /// Its fields.
    pub config: ComponentConfig,
    /// Its line in the entity's file.
    pub line: u32,
    /// A short summary of the fields that the pack sets, for people.
    pub settings: &'static str,
    /// The events that its fields name, for tools.
    pub events: &'static [EventId],
}

/// A goal as one entity's file writes it.
#[derive(Debug)]
pub struct GoalUse {
    /// Its fields.
    pub config: GoalConfig,
    /// Lower numbers interrupt higher ones.
    pub priority: i32,
    /// The pack's `control_flags`; if empty, the goal's own apply.
    pub controls: Controls,
    /// Its line in the entity's file.
    pub line: u32,
    /// A short summary of the fields that the pack sets, for people.
    pub settings: &'static str,
    /// The events that its fields name, for tools.
    pub events: &'static [EventId],
}
