//! Spellings that generated code uses because rustc checks them faster.
//!
//! For each `&` in a static, rustc proves anew that the type behind it has no cell. That visits
//! every field and variant, and takes over half a millisecond for a list of components, even an
//! empty one. Naming a constant proves nothing again.

use crate::baked::loot::{Condition, Pool, Step};
use crate::baked::{ComponentUse, Controls, EventId, GoalUse};

/// An empty list of components.
pub const NO_COMPONENTS: &[ComponentUse] = &[];
/// An empty list of goals.
pub const NO_GOALS: &[GoalUse] = &[];
/// An empty list of events.
pub const NO_EVENTS: &[EventId] = &[];
/// An empty list of loot conditions.
pub const NO_CONDITIONS: &[Condition] = &[];
/// An empty list of loot functions.
pub const NO_STEPS: &[Step] = &[];
/// An empty list of pools.
pub const NO_POOLS: &[Pool] = &[];
/// The controls of a goal without `control_flags`.
pub const OWN_CONTROLS: Controls = Controls::empty();

/// `&list[start..end]`, which lets all the groups of an entity share one list.
pub const fn part<T>(list: &'static [T], start: usize, end: usize) -> &'static [T] {
    list.split_at(end).0.split_at(start).1
}
