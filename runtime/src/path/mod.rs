//! Finding ways through the blocks, and following them.

mod navigator;
mod route;
mod spots;

pub(crate) use navigator::Urges;
pub use navigator::{Navigator, Progress};

use crate::prelude::*;

pub(crate) fn search_requested(_sim: &mut Simulation, slots: impl Iterator<Item = u32>) {
    slots.for_each(drop);
}
