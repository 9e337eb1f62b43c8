use crate::prelude::*;

/// A component that reacts to what happens to its entity. These calls run one at a time on live
/// state, and `live[me]` is always valid in them.
pub trait Component: ComponentKind {
    /// Runs when the component is added, also if the entity had it already.
    fn init(&'static self, _live: &mut Live<'_>, _me: EntityId) {}

    /// Runs when the component is removed, but not when it is replaced.
    fn remove(&'static self, _live: &mut Live<'_>, _me: EntityId) {}

    /// Hears of something that happened.
    fn notice(&'static self, _live: &mut Live<'_>, _me: EntityId, _notice: &Notice<'_>) {}

    /// When several components would answer a player, the lowest rank is asked first.
    const INTERACTION_RANK: u8 = 100;

    /// Answers a player who uses the main hand on the entity. Returns whether anything happened;
    /// if so, no other component is asked.
    fn interact(&'static self, _live: &mut Live<'_>, _me: EntityId, _player: EntityId) -> bool {
        false
    }

    /// Overrules the pack on whether a stack is food that makes the entity breed or grow. The first
    /// component with an opinion decides.
    fn is_food(&'static self, _me: &Entity, _stack: &ItemStack) -> Option<bool> {
        None
    }
}

/// A component that watches or counts down. It is ticked in the parallel phase, like a goal.
pub trait Ticking: ComponentKind {
    /// What it remembers. Keep it within 16 bytes; `()` takes no room at all.
    type State: State + Default + std::fmt::Debug;
    /// It is only ticked while the entity has one of these flags.
    const NEEDS: Status = Status::ALIVE;

    /// [`Ticking::NEEDS`], for a component whose fields have a say in it.
    fn needs(&self) -> Status {
        Self::NEEDS
    }

    /// The flags under which it must be ticked whenever it asks. Without any of them, a tick that
    /// leaves nothing for later is not repeated until the entity's status changes, or something
    /// changes the entity through [`Live`]; so such a tick must do nothing else either.
    fn restless_while(&self) -> Status {
        Status::ALIVE
    }

    /// Makes its state when the component is added, also if the entity had it already.
    fn start(&'static self, _live: &mut Live<'_>, _me: EntityId) -> Self::State {
        Self::State::default()
    }

    /// Does its work, and says when to tick it next. [`Live::wake`] has it ticked sooner.
    fn tick(&'static self, state: &mut Self::State, cx: &mut MobCx<'_>) -> Tick;
}

/// Something that happened to an entity.
#[derive(Debug)]
#[non_exhaustive]
pub enum Notice<'a> {
    /// It took damage, which may prove fatal.
    Hurt(Damage),
    /// It died.
    Died(Damage),
    /// Its melee blow landed.
    Attacked(EntityId),
    /// This entity's shield stopped its melee blow.
    Blocked(EntityId),
    /// It has a new target.
    TargetAcquired(EntityId),
    /// It no longer has a target.
    TargetLost(EntityId),
    /// What it holds or wears changed.
    EquipmentChanged {
        /// Where.
        slot: Slot,
        /// What was there.
        old: &'a ItemStack,
    },
    /// It was set on fire.
    Ignited,
}

/// Finds a ticking component's state among an entity's.
pub(crate) trait Stored: Ticking {
    fn state(stored: &super::ComponentState) -> Option<&Self::State>;
    fn state_mut(stored: &mut super::ComponentState) -> Option<&mut Self::State>;
}
