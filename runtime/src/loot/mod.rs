//! Loot tables: rolling one, and its exact odds.
//!
//! ```text
//! let killer = Some(LootEntity::of(registry.find_entity("player")?));
//! let cx = LootCx { looting: 3, killer, ..LootCx::new(registry, &rng) };
//! registry.find_loot_table("entities/zombie")?.roll(&cx, &mut drops);
//! ```

pub(crate) mod conditions;
mod context;
pub(crate) mod draft;
pub(crate) mod draw;
mod enchanting;
pub(crate) mod functions;
mod odds;
mod simulated;
pub(crate) mod table;

pub(crate) use conditions::*;
pub use context::{LootCx, LootEntity};
pub(crate) use draft::{Draft, LootItem};
pub(crate) use draw::{Tiers, lucky_weight};
pub(crate) use enchanting::enchant_at_table;
pub(crate) use functions::*;
pub use odds::{ItemOdds, NoExactOdds};
pub(crate) use table::{Draw, Entry, Gives, Pool, Step};
pub use table::{LootTableDef, LootTableId};

pub use crate::life::LootOccasion;
