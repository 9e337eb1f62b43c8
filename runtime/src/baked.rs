//! What generated code fills in and calls. Tools that show or measure compiled logic, such as
//! `mobkiln show`, read it too. Hosts should not: it changes along with the compiler.

pub use mobkiln_command::baked as cmd;
pub use mobkiln_command::commands::FunctionId;

pub use crate::entity::{
    ComponentUse, GoalUse, GroupDef, Loadout, Patch, PropertyDef, PropertyType,
};
pub use crate::events::{
    Action, Assigned, Assignment, Change, EventCx, EventDef, EventNode, MAX_TRIGGER_DEPTH,
    MAX_TRIGGERS_PER_EVENT, Queued, Upgrades,
};
pub use crate::filters::{FileFilters, FilterNode, FilterOutline, FilterUse};
pub use crate::item::{Dose, DyeColor, EnchantSlots, ItemFacts, ItemName, Items, Potion, WornOn};
pub use crate::kinds::ComponentKind;
pub use crate::kinds::handle::{HostComponent, HostGoal};
pub use crate::kinds::list::{ComponentConfig, GoalConfig};
pub use crate::loot::conditions::LootCondition;
pub use crate::loot::functions::LootFunction;
pub use crate::loot::{LootCx, LootTableDef};
pub use crate::molang::Variables;
pub use crate::path::Ways;
pub use crate::prelude::*;
pub use crate::shorthand::*;
pub use crate::trade::TradeTableDef;
pub use crate::world::{BiomeDef, BiomeId, Biomes, Blocks};
pub use crate::{EnumValueId, Names, PackInfo, Source};
pub use crate::{ai, components, fields, goals, spawning, trade, world};

/// Controllers and timelines.
pub mod animation {
    pub use crate::animation::*;
}

/// The packs' commands and functions.
pub mod commands {
    pub use crate::commands::functions::{Functions, Line};
    pub use crate::commands::syntax;
}

/// The tests that filters call, and their outlines.
pub mod filters {
    pub use crate::filters::*;
}

/// The conditions and functions of loot tables, the steps of a roll, and the tables' outlines.
pub mod loot {
    pub use crate::loot::{conditions::*, draft::*, draw::*, functions::*, table::*};
}

/// The values, queries and math of Molang.
pub mod molang {
    pub use crate::molang::*;
}

/// The parts that traits and genes are reduced to.
pub mod traits {
    pub use crate::traits::{
        amount::*, area::*, cues::*, definition::*, genes::*, passives::*, places::*, rule::*,
        sign::*, signal::*, stats::*, targets::*, verb::*,
    };
}
