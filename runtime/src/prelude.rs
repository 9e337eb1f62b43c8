//! Everything that a kind's file needs.

// Each item is documented once, where it is at home.
pub use mobkiln_derive::Json;
#[doc(no_inline)]
pub use {
    crate::entity::{
        Activity, Class, Entity, EntityDef, EntityId, GroupId, Place, PropertyValue, Status,
    },
    crate::fields::*,
    crate::item::{Effect, Enchantment, ItemId, ItemMatch, ItemRef, ItemStack},
    crate::kinds::{
        Component, Controls, FilterCx, Goal, Kind, KindId, MobCx, Notice, Progress, Step, Ticking,
    },
    crate::loot::LootTableId,
    crate::state::State,
    crate::trade::TradeTableId,
    crate::traits::ConditionSource,
    crate::world::{
        BiomeTagId, BlockFlags, BlockId, BlockMatch, BlockRegion, BlockState, block_of, center_of,
        floor_of,
    },
    crate::{
        Damage, EntityTypeId, EventId, FamilyId, Live, Occasion, Output, PropertyId, Registry,
        Removal, Rng, Scene, Simulation, Spawn, SpawnCause, TICKS_PER_SECOND, Tick, ticks,
    },
    glam::{DVec3, IVec2, IVec3, Vec2, Vec3},
};

// The built-in kinds, and the rest of the engine, see more.
pub(crate) use {
    crate::entity::*,
    crate::events::{Action, Change, EventCx, EventDef, EventNode, Queued, Upgrades},
    crate::filters::{FileFilters, FilterNode},
    crate::item::*,
    crate::kinds::*,
    crate::life::*,
    crate::loot::{LootCondition, LootCx, LootEntity, LootFunction, LootTableDef},
    crate::molang::{self, Variables},
    crate::motion::*,
    crate::names::{Names, UnknownName},
    crate::projectile::{Aim, Fish, Launch},
    crate::quirks::Quirks,
    crate::registry::*,
    crate::sim::*,
    crate::trade::{Offer, TradeTableDef},
    crate::world::{
        BiomeDef, BiomeId, Biomes, Blocks, Terrain, WORLD_LIMIT, World, block_under, is_in_world,
    },
    mobkiln_command::commands::FunctionId,
    mobkiln_derive::{filter, query},
    mobkiln_facts::{EnumValueId, goes_by, short_name},
};
