//! Entities: their compiled definitions, their state, and where they are kept.

mod definition;
mod extra;
mod gear;
mod index;
mod loadout;
mod loadout_cache;
mod property;
mod region;
mod rolls;
mod search;
mod sparse;
mod state;
mod status;
mod store;
mod throng;

pub use definition::*;
pub use extra::Extra;
pub use gear::*;
pub use index::Class;
pub(crate) use index::{Link, z_order};
pub use loadout::Loadout;
pub(crate) use loadout::{MAX_SIZE, Makeup};
pub(crate) use loadout_cache::{GroupStep, LoadoutCache, Transition};
pub use property::*;
pub(crate) use region::bits;
pub(crate) use rolls::Roll;
pub(crate) use search::Verdict;
pub use sparse::Sparse;
pub(crate) use sparse::Unwritten;
pub use state::*;
pub use status::*;
pub use store::Entities;

pub use crate::life::{Combat, Effects};
pub use crate::motion::{Body, Bounds};
pub use crate::objects::Motif;
