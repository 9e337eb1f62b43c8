//! Traits and genes: what sets one mob apart from others of its type.

// The compiler reduces every part of a trait to a `Rule` (a `Cue`, a `Signal` that must hold,
// `Targets` and `Verb`s) or to a `Passive`.

pub(crate) mod amount;
pub(crate) mod area;
pub(crate) mod cues;
pub(crate) mod definition;
pub(crate) mod genes;
mod individual;
pub(crate) mod passives;
pub(crate) mod places;
mod relations;
pub(crate) mod rule;
pub(crate) mod sign;
pub(crate) mod signal;
pub(crate) mod stats;
pub(crate) mod targets;
pub(crate) mod verb;
mod watch;

pub(crate) use amount::{Amount, Easing};
pub(crate) use area::{Area, BlockTargets, Order};
pub(crate) use cues::{BlockWork, Cue, Edge};
pub(crate) use definition::{Member, Nature, TraitSet};
pub use definition::{Pool, TraitDef, Variant};
pub use genes::{Expression, Gene, Genotype, Knob, Layer, Paint, Param, Sex};
pub use individual::Individual;
pub use passives::Glow;
pub(crate) use passives::{Passive, Traversal};
pub(crate) use places::Destination;
pub(crate) use rule::Rule;
pub use sign::{Anchor, Pointer, Shape, Sign};
pub use signal::ConditionSource;
pub(crate) use signal::Signal;
pub(crate) use stats::{Operation, Stat};
pub(crate) use targets::Targets;
pub(crate) use verb::Verb;
pub(crate) use watch::Watch;

/// State is kept under names, so that it survives a change of packs.
type Name = std::borrow::Cow<'static, str>;
