//! The types that mobkiln's generated code fills in, and the mob simulation.

// Lets `#[derive(State)]` name this crate from inside it.
extern crate self as mobkiln_runtime;

// Generated code names the records in here.
#[doc(hidden)]
pub mod ai;
pub mod animation;
pub mod commands;
pub mod components;
mod entity;
pub mod events;
pub mod fields;
pub mod filters;
pub mod goals;
mod husbandry;
mod include;
pub mod item;
mod kinds;
mod life;
pub mod loot;
pub mod molang;
mod motion;
mod path;
pub mod prelude;
mod quirks;
mod random;
mod registry;
pub mod save;
mod sim;
pub mod spawning;
pub mod state;
mod time;
pub mod trade;
pub mod vehicles;
pub mod village;
pub mod world;

pub use prelude::*;
