//! Runs the mobs of Minecraft Bedrock behavior packs that `mobkiln-codegen` has compiled to Rust.
//!
//! A host bakes its packs in its build script, includes them with [`include_packs!`], and gives a
//! [`Simulation`] its [`World`]:
//!
//! ```
//! use mobkiln_runtime::world::{Light, Section};
//! use mobkiln_runtime::{BiomeId, BlockState, Config, DVec3, IVec3, Output, Registry, Simulation, Spawn, World};
//!
//! struct Plain;
//!
//! impl World for Plain {
//!     fn heights(&self) -> std::ops::Range<i32> {
//!         0..128
//!     }
//!
//!     fn section(&mut self, at: IVec3) -> Option<Section> {
//!         let block = if at.y < 4 { BlockState::STONE } else { BlockState::AIR };
//!         Some(Section::uniform(block, Light::SKY, BiomeId::PLAINS))
//!     }
//!
//!     fn allow_block_change(&mut self, _: IVec3, _: BlockState, _: BlockState) -> bool {
//!         false
//!     }
//!
//!     fn set_block(&mut self, _: IVec3, _: BlockState) {}
//! }
//!
//! fn run(registry: &'static Registry) -> Result<(), Box<dyn std::error::Error>> {
//!     let mut sim = Simulation::new(registry, Config::default());
//!     let zombie = registry.find_entity("zombie")?.id;
//!     sim.live(&mut Plain).spawn(Spawn::new(zombie, DVec3::new(0.5, 64.0, 0.5)))?;
//!     loop {
//!         sim.tick(&mut Plain);
//!         if sim.outputs().any(|output| matches!(output, Output::Died { .. })) {
//!             return Ok(());
//!         }
//!     }
//! }
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read entities | [`Scene`], which a [`Simulation`] dereferences to, and [`entity`] |
//! | Spawn, hurt, move or mirror players | [`Live`] |
//! | Learn what happened | [`Output`] |
//! | Find out why a mob acts as it does | [`explain`] |
//! | Tell clients | [`sync`] |
//! | Save, load and unload chunks | [`save`] |
//! | Roll tables with no simulation | [`loot`], [`trade`] |
//! | Declare a component or goal | [`kinds`], through the [`prelude`] |

#![warn(unreachable_pub)]

// Lets `#[derive(State)]` name this crate from inside it.
extern crate self as mobkiln_runtime;

pub mod ai;
mod animation;
#[doc(hidden)]
pub mod baked;
mod bosses;
pub mod commands;
pub mod components;
pub mod entity;
mod events;
pub mod explain;
pub mod fields;
mod filters;
pub mod goals;
mod husbandry;
mod include;
pub mod item;
pub mod kinds;
mod life;
pub mod loot;
mod molang;
mod motion;
mod names;
mod nests;
mod objects;
mod path;
pub mod prelude;
mod projectile;
mod quirks;
mod random;
mod registry;
pub mod save;
mod shorthand;
mod sim;
pub mod spawning;
pub mod state;
pub mod sync;
mod time;
pub mod trade;
pub mod traits;
mod vehicles;
pub mod village;
pub mod world;

#[doc(no_inline)]
pub use glam::{DVec3, IVec2, IVec3, Vec2, Vec3};
pub use mobkiln_facts::{EntityTypeId, EnumValueId, EventId, FamilyId, PropertyId};

#[doc(no_inline)]
pub use crate::entity::{Entity, EntityDef, EntityId, Place, Status};
pub use crate::events::Occasion;
#[doc(no_inline)]
pub use crate::fields::{DamageCause, Difficulty, Slot};
#[doc(no_inline)]
pub use crate::item::{Effect, ItemId, ItemRef, ItemStack};
pub use crate::life::{ActiveEffect, Blast, Damage, EffectLook, GameMode, Knockback, MirrorError};
pub use crate::names::{Names, UnknownName};
pub use crate::projectile::{Aim, Firework, Fish, Launch, RodUse};
pub use crate::random::Rng;
pub use crate::registry::{PackInfo, Registry, Source};
pub use crate::sim::{
    Audit, Config, Dimension, Environment, GameRules, Inconsistency, Live, Output, ParticleStyle,
    Removal, Scene, Simulation, Spawn, SpawnCause, SpawnError, Weather,
};
pub use crate::time::{TICKS_PER_SECOND, Tick, ticks};
pub use crate::vehicles::RiderInput;
#[doc(no_inline)]
pub use crate::world::{BiomeId, BlockState, World};
