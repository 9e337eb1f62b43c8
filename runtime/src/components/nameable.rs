use crate::prelude::*;

/// Lets the entity be given a name.
#[derive(Debug, Json)]
#[json(component = "minecraft:nameable", unsimulated)]
pub struct Nameable {
    /// Name tags work on it.
    #[json(default = true)]
    pub allow_name_tag_renaming: bool,
    /// Clients show the name even when nobody aims at it.
    pub always_show: bool,
    /// Events for special names.
    pub name_actions: &'static [NameAction],
    /// Fired for any other name.
    pub default_trigger: Trigger,
}

/// An event for special names.
#[derive(Debug, Json)]
pub struct NameAction {
    /// The names.
    pub name_filter: &'static [&'static str],
    /// Fired when one is given.
    pub on_named: Trigger,
}
