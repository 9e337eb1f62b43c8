//! Molang's `query.*` functions.
//!
//! A query is one function marked `#[query]`, and its signature is its whole declaration:
//!
//! | Parameter | Receives |
//! |---|---|
//! | `cx` | The [`FilterCx`](crate::kinds::FilterCx). |
//! | `this` | The entity asked about: the expression's own, or the one before `->`. Without one the query gives 0 uncalled. |
//! | An `f32`, `Text` or `Value` | The next argument. |
//! | A `&str`, `PropertyId`, `FamilyId`, `EntityTypeId`, `ItemMatch` or `SlotKind` | The next argument, which must be a literal and is resolved at build time. |
//! | An `Option` or a slice of those | The next argument if there is one; all the rest. |
//!
//! It returns `bool`, `f32`, `Text` or `Value`. `#[query(alias = "…")]` gives it another name.

mod activity;
mod body;
mod condition;
mod countdowns;
mod equipment;
mod identity;
mod lists;
mod playback;
mod posture;
mod relations;
mod surroundings;
mod world;

pub use activity::*;
pub use body::*;
pub use condition::*;
pub use countdowns::*;
pub use equipment::*;
pub use identity::*;
pub use lists::*;
pub use playback::*;
pub use posture::*;
pub use relations::*;
pub use surroundings::*;
pub use world::*;
