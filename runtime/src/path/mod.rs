//! Finding ways through the blocks, and following them.

mod abilities;
mod cells;
mod following;
mod frontier;
mod moves;
mod navigator;
mod planning;
mod pocket;
mod queue;
mod route;
mod search;
mod spots;
mod straight;

pub(crate) use abilities::Abilities;
pub use cells::Ways;
pub(crate) use following::Heading;
pub(crate) use navigator::Urges;
pub use navigator::{Navigator, Progress};
pub(crate) use planning::{delegate, plan};
pub(crate) use queue::{SearchQueue, search_requested};
