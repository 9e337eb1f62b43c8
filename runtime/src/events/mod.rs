//! Events are decided when they are received, and take effect when the receiver next ticks.

mod action;
mod apply;
mod context;
mod fire;
mod outline;
mod upgrade;

pub use action::Action;
pub use context::{Change, EventCx, MAX_TRIGGER_DEPTH, MAX_TRIGGERS_PER_EVENT, Queued};
pub use fire::Occasion;
pub use outline::*;
pub use upgrade::Upgrades;
