//! The pieces that goals are made of, and the records of fields that they share.

mod arc;
mod blocks;
mod delivery;
mod escort;
mod gaze;
mod homing;
mod jetting;
mod lure;
mod matching;
mod melee;
mod pursuit;
mod senses;
mod spots;
mod targeting;
mod timed;
mod village;
mod visit;
mod wander;

pub use arc::*;
pub use blocks::*;
pub use delivery::*;
pub use escort::*;
pub use gaze::*;
pub(crate) use homing::*;
pub use jetting::*;
pub use lure::*;
pub(crate) use matching::*;
pub use melee::*;
pub use pursuit::*;
pub(crate) use senses::*;
pub(crate) use spots::*;
pub use targeting::*;
pub use timed::*;
pub use village::*;
pub use visit::*;
pub use wander::*;
