//! The pieces that goals are made of, and the records of fields that they share.

mod blocks;
mod delivery;
mod escort;
mod gaze;
mod lure;
mod melee;
mod targeting;
mod timed;
mod village;
mod wander;

pub use blocks::{BlockChoice, BlockSearch, Material};
pub use delivery::Delivery;
pub use escort::Escort;
pub use gaze::Gaze;
pub use lure::Lure;
pub use melee::Melee;
pub use targeting::TargetSearch;
pub use timed::TimedFlag;
pub use village::{PoiType, VillageTrip, WorkShift};
pub use wander::Wander;
