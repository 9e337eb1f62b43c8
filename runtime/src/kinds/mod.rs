//! What components and goals can do: the traits that a kind implements, and the contexts that it gets.

mod component;
mod dispatch;
mod goal;
pub(crate) mod handle;
pub(crate) mod list;
mod schedule;

pub use component::*;
pub use goal::*;
pub(crate) use handle::{HostComponent, HostGoal};
pub(crate) use list::{ComponentConfig, ComponentState, GoalConfig, GoalState};
pub(crate) use schedule::{GoalPlan, Hindrances, Lineup, Schedule, TickerPlan};

pub use crate::path::{Navigator, Progress};
use crate::prelude::*;
pub use crate::sim::{FilterCx, MobCx};

/// A component, goal or trigger.
pub trait Kind: Sized + Sync + 'static {
    /// Its id.
    const ID: KindId;

    #[doc(hidden)]
    fn find(loadout: &Loadout) -> Option<&'static Self>;
}

/// A kind that is not a goal.
pub trait ComponentKind: Kind {
    #[doc(hidden)]
    fn of(config: ComponentConfig) -> Option<&'static Self>;
}

/// Identifies a kind. Ids change between versions; names do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub(crate) u16);

/// How much of a kind mobkiln runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// It has its effect on the world.
    Simulated,
    /// It only informs clients or the host.
    Informs,
    /// It is checked and compiled, but does nothing.
    Unsimulated,
}

impl KindId {
    /// How many built-in kinds there are.
    pub const COUNT: usize = list::KINDS.len();
    /// Every id is below this, a host's too.
    pub(crate) const LIMIT: usize = Self::COUNT + handle::MAX_HANDLES;

    /// Every built-in kind: components, then goals, each by name.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    /// The built-in kind with this name. `minecraft:` may be left out, and so may a goal's `behavior.` if
    /// no component has that name.
    pub fn find(name: &str) -> Result<Self, UnknownName> {
        let bare = short_name(name);
        let named =
            |prefix| Self::all().find(|kind| kind.name().strip_prefix(prefix) == Some(bare));
        named("minecraft:")
            .or_else(|| named(""))
            .or_else(|| named("minecraft:behavior."))
            .ok_or_else(|| UnknownName::new("component or goal", name, Self::all().map(Self::name)))
    }

    /// Its name in packs, if it is built in. [`Registry::kind_name`] also knows a host's.
    pub fn name(self) -> &'static str {
        list::KINDS.get(self.index()).map_or("(a host's kind)", |kind| kind.0)
    }

    /// Its name without `minecraft:`.
    pub(crate) fn short_name(self) -> &'static str {
        short_name(self.name())
    }

    /// How much of it mobkiln runs.
    pub fn support(self) -> Support {
        list::KINDS.get(self.index()).map_or(Support::Simulated, |kind| kind.1)
    }

    /// Its number, as selectors hold it.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Registry {
    /// Every kind: the built-in ones, then the host's.
    pub fn kinds(&self) -> impl Iterator<Item = KindId> + use<> {
        KindId::all().chain((0..self.handles.len()).map(KindId::of_handle))
    }

    /// A kind's name in packs.
    pub fn kind_name(&self, kind: KindId) -> &'static str {
        kind.index().checked_sub(KindId::COUNT).map_or_else(|| kind.name(), |at| self.handles[at])
    }

    /// As [`KindId::find`], or the host's kind with exactly this name.
    pub fn find_kind(&self, name: &str) -> Result<KindId, UnknownName> {
        let handle = self.handles.iter().position(|handle| *handle == name);
        let known = || self.kinds().map(|kind| self.kind_name(kind));
        (handle.map(KindId::of_handle).or_else(|| KindId::find(name).ok()))
            .ok_or_else(|| UnknownName::new("component or goal", name, known()))
    }

    /// The key of a kind's state in saves.
    pub(crate) fn kind_key(&self, kind: KindId) -> &'static str {
        if kind.index() < KindId::COUNT { kind.short_name() } else { self.kind_name(kind) }
    }
}
