//! Saves, the state hash, and moving entities in and out by chunk. See `docs/saves.md`.

mod adapt;
mod admit;
mod chunks;
mod file;
mod herd;
mod makeup;
mod nbt;
mod pipeline;
mod properties;
mod record;
mod report;
mod shared;
mod stopping;
mod stowed;
mod whole;

pub use file::{FORMAT_VERSION, Save, SaveError, write_atomically};
pub(crate) use herd::SavedHerd;
pub(crate) use nbt::read as read_nbt;
pub(crate) use properties::Kept;
pub use report::{LoadReport, Note};
pub(crate) use stowed::Stowed;
