//! Field types, records and enums that several kinds share.

mod damage_cause;
mod difficulty;
mod entity_match;
mod entity_ref;
mod families;
mod range;
mod slot;
mod subject;
mod trigger;
mod vibration;

pub use damage_cause::*;
pub use difficulty::*;
pub use entity_match::*;
pub use entity_ref::*;
pub use families::*;
pub use range::*;
pub use slot::*;
pub use subject::*;
pub use trigger::*;
pub use vibration::*;
