//! What an event does, as data for people and tools. The simulation runs the compiled function.

use crate::prelude::*;

/// One event of an entity.
#[derive(Debug)]
pub struct EventDef {
    /// Its name.
    pub id: EventId,
    /// What it does.
    pub root: EventNode,
}

/// A step of an event. Its parts run in the order of the fields.
#[derive(Debug)]
pub struct EventNode {
    /// Its line in the entity's file.
    pub line: u32,
    /// Its share of a `randomize` draw.
    pub weight: u32,
    /// Must pass for the step to run.
    pub filter: Filter,
    /// Groups to remove.
    pub remove: &'static [GroupId],
    /// Groups to add.
    pub add: &'static [GroupId],
    /// Properties to set.
    pub set: &'static [Assignment],
    /// Positions in [`EntityDef::actions`].
    pub actions: &'static [u32],
    /// Actions that another subject performs.
    pub delegated: &'static [(Subject, u32)],
    /// A further event to send.
    pub trigger: Option<&'static Trigger>,
    /// Steps that all run.
    pub sequence: &'static [EventNode],
    /// Steps of which one is drawn.
    pub randomize: &'static [EventNode],
    /// Steps of which the first that passes runs.
    pub first_valid: &'static [EventNode],
}

impl EventNode {
    /// A step that does nothing.
    pub const EMPTY: Self = Self {
        line: 0,
        weight: 1,
        filter: Filter::ALWAYS,
        remove: &[],
        add: &[],
        set: &[],
        actions: &[],
        delegated: &[],
        trigger: None,
        sequence: &[],
        randomize: &[],
        first_valid: &[],
    };
}

/// One entry of `set_property`.
#[derive(Debug)]
pub struct Assignment {
    /// The property's position in [`EntityDef::properties`].
    pub property: u8,
    /// Its new value.
    pub value: Assigned,
}

/// What a property is set to.
#[derive(Debug)]
pub enum Assigned {
    /// A value known at build time.
    Value(PropertyValue),
    /// An expression; see [`PropertyType::nearest`].
    Molang(Molang),
}
