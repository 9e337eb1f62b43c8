//! Traits and genes: what sets one mob apart from others of its type.
//!
//! The compiler reduces every part of a trait to a [`Rule`] (a [`Cue`], a [`Signal`] that must
//! hold, [`Targets`] and [`Verb`]s) or to a [`Passive`].

mod cues;
mod definition;
mod genes;
mod individual;
mod passives;
mod relations;
mod rule;
mod signal;
mod targets;
mod verb;

pub(crate) use cues::watch;
pub use cues::{Cue, Edge, Travel};
pub use definition::{Member, Nature, Pool, TraitDef, TraitSet, Variant};
pub use genes::{Expression, Gene, Genotype, Knob, Layer, Paint, Param, Sex};
pub use individual::Individual;
pub use passives::{Boon, Glow, Passive, Stat, Traversal};
pub use rule::{Deed, Rule};
pub use signal::{Amount, Easing, Signal};
pub use targets::{Destination, Order, Targets, Who};
pub use verb::{Anchor, Shape, Sign, Verb};

/// State is kept under names, so that it survives a change of packs.
type Name = std::borrow::Cow<'static, str>;
