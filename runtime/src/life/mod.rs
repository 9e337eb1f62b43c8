//! Health, harm and death, and the things that entities leave behind.

mod attack;
mod damage;
mod death;
mod drops;
mod effects;
mod players;
mod protection;
mod vitals;

pub use attack::Knockback;
pub use damage::{Combat, Damage};
pub use effects::{ActiveEffect, Effects};
pub use players::GameMode;
pub(crate) use vitals::watch_vitals;
