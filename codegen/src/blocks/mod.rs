//! Blocks: those that packs define, and references to any.

mod components;
mod condition;
mod custom;
mod references;

pub(crate) use custom::lower;
pub(crate) use references::{block_match, block_state};
