//! Boats, minecarts and mounts, and what their riders ask of them.

mod boat;
mod cart;
mod deck;
mod reins;
mod track;
mod wreck;

pub(crate) use boat::row;
pub(crate) use cart::roll;
pub(crate) use deck::bear_up;
pub use reins::RiderInput;
pub(crate) use reins::Windup;
pub(crate) use reins::steer_by_keys;
pub(crate) use track::Rail;
