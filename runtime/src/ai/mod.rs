//! The records of fields that several goals share.

// Each file also holds the piece of behaviour that those goals are made of.

mod arc;
mod blocks;
mod conditions;
mod delivery;
mod doors;
mod drinking;
mod escort;
mod flanking;
mod gaze;
mod haunting;
mod homing;
mod jetting;
mod lure;
mod matching;
mod melee;
mod pose;
mod pursuit;
mod senses;
mod spell;
mod spots;
mod targeting;
mod timed;
mod village;
mod visit;
mod wander;
mod wariness;

pub(crate) use arc::*;
pub(crate) use blocks::*;
pub(crate) use doors::*;
pub(crate) use drinking::*;
pub(crate) use flanking::*;
pub(crate) use gaze::*;
pub(crate) use haunting::*;
pub(crate) use homing::*;
pub(crate) use jetting::*;
pub(crate) use lure::*;
pub(crate) use matching::*;
pub(crate) use melee::*;
pub(crate) use pursuit::*;
pub(crate) use senses::*;
pub(crate) use spell::*;
pub(crate) use spots::*;
pub(crate) use targeting::*;
pub(crate) use village::*;
pub(crate) use visit::*;
pub(crate) use wariness::*;

pub use blocks::{BlockChoice, BlockSearch, Material};
pub use delivery::Delivery;
pub use escort::Escort;
pub use gaze::Gaze;
pub use lure::Lure;
pub use melee::Melee;
pub use spell::Spell;
pub use targeting::TargetSearch;
pub use timed::TimedFlag;
pub use village::{PoiType, VillageTrip, WorkShift};
pub use wander::Wander;
