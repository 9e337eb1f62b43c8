//! State that is saved and hashed. A type declares it once, with `#[derive(State)]`.

mod collections;
mod named;
mod scalars;
mod tag;

pub use mobkiln_derive::State;
use rustc_hash::FxHashMap;

#[doc(hidden)]
pub use scalars::{flags_from_tag, flags_to_tag};
pub use tag::{Compound, Tag};

use crate::prelude::*;

/// Something that a save holds and the state hash covers.
#[diagnostic::on_unimplemented(
    note = "derive `State` for it (also inside `bitflags!`), or mark a cache `#[state(skip)]`; for a part of a kind's configuration, keep its position"
)]
pub trait State: Sized {
    /// Whether [`State::to_tag`] can give [`Tag::Absent`].
    #[doc(hidden)]
    const IS_OPTIONAL: bool = false;

    /// The value as NBT, with names in place of interned ids.
    fn to_tag(&self, cx: &Saving) -> Tag;

    /// Reads what [`State::to_tag`] wrote. [`Tag::Absent`] gives the blank value, if there is one.
    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self>;

    /// Whether it is zero, empty or the like, so that a field which holds it can be left out.
    fn is_blank(&self) -> bool {
        false
    }
}

/// What ids and deadlines are written in terms of.
#[derive(Clone, Copy, Debug)]
pub struct Saving {
    /// Gives ids their names.
    pub registry: &'static Registry,
    /// Deadlines are written as distances from this, so that they fit any clock.
    pub(crate) now: Tick,
    /// The type of the entity that is being written, which names its groups.
    pub(crate) def: Option<&'static EntityDef>,
    /// Whether the result is only hashed, and never read back.
    pub(crate) is_for_hash: bool,
}

impl Saving {
    /// For values that hold no [`Tick`] of a simulation.
    pub fn new(registry: &'static Registry) -> Self {
        Self { registry, now: Tick::START, def: None, is_for_hash: false }
    }
}

/// What names and deadlines are read in terms of.
#[derive(Debug)]
pub struct Loading<'a> {
    /// Gives names their ids.
    pub registry: &'static Registry,
    pub(crate) now: Tick,
    /// That of the entity that is being read.
    pub(crate) loadout: Option<std::sync::Arc<Loadout>>,
    /// The new ids of entities whose own were taken.
    pub(crate) renumbered: Option<&'a FxHashMap<EntityId, EntityId>>,
    /// What could not be used, and is kept for the next save.
    pub(crate) kept: Vec<Mismatch>,
    /// Why work in progress cannot go on.
    pub(crate) reset: Vec<Mismatch>,
}

impl Loading<'_> {
    /// For values that hold no [`Tick`] of a simulation.
    pub fn new(registry: &'static Registry) -> Self {
        Self {
            registry,
            now: Tick::START,
            loadout: None,
            renumbered: None,
            kept: Vec::new(),
            reset: Vec::new(),
        }
    }
}

/// The result of reading a value.
pub type Loaded<T> = Result<T, Mismatch>;

/// Why a saved value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Mismatch {
    /// It has a name that these packs do not define.
    #[error("unknown {what} `{}`", name.escape_debug())]
    Unknown {
        /// What it should have named, such as "entity".
        what: &'static str,
        /// The name.
        name: String,
    },
    /// It is missing, of another type, or out of range.
    #[error("bad value of `{}`", key.escape_debug())]
    Malformed {
        /// The innermost field that holds it.
        key: &'static str,
    },
}

impl Mismatch {
    /// A bad value, whose key is filled in by the field that holds it.
    pub const MALFORMED: Self = Self::Malformed { key: "" };

    /// An unknown name.
    pub fn unknown(what: &'static str, name: &str) -> Self {
        Self::Unknown { what, name: name.to_owned() }
    }

    fn within(self, key: &'static str) -> Self {
        if self == Self::MALFORMED { Self::Malformed { key } } else { self }
    }
}
