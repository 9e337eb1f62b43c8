//! The pieces that goals are made of, and the records of fields that they share.

mod blocks;
mod delivery;
mod escort;
mod gaze;
mod lure;
mod matching;
mod melee;
mod pursuit;
mod senses;
mod spots;
mod targeting;
mod timed;
mod village;
mod wander;

pub use blocks::*;
pub use delivery::*;
pub use escort::*;
pub use gaze::*;
pub use lure::*;
pub(crate) use matching::*;
pub use melee::*;
pub use pursuit::*;
pub(crate) use senses::*;
pub(crate) use spots::*;
pub use targeting::*;
pub use timed::*;
pub use village::*;
pub use wander::*;
