//! Field types, records and enums that several kinds share.

mod attribute;
mod consumed_item;
mod damage_cause;
mod difficulty;
mod effect_seconds;
mod entity_match;
mod entity_ref;
mod families;
mod item_place;
mod navigation;
mod on_hit;
mod range;
mod slot;
mod spawn_method;
mod subject;
mod trader;
mod trigger;
mod vibration;

pub use attribute::*;
pub use consumed_item::*;
pub use damage_cause::*;
pub use difficulty::*;
pub use effect_seconds::*;
pub use entity_match::*;
pub use entity_ref::*;
pub use families::*;
pub use item_place::*;
pub use navigation::*;
pub use on_hit::*;
pub use range::*;
pub use slot::*;
pub use spawn_method::*;
pub use subject::*;
pub use trader::*;
pub use trigger::*;
pub use vibration::*;

pub use crate::filters::Filter;
pub use crate::molang::Molang;
