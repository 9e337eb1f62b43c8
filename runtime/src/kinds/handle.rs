//! Components and goals that a host declares. These are the only kinds that are called through `dyn`.

use std::any::Any;
use std::fmt::{self, Debug};

use super::schedule::GoalTraits;
use super::{ComponentState, GoalState};
use crate::prelude::*;
use crate::state::{Compound, Loaded, Loading, Saving, Tag};

/// How many kinds a host may declare. Every loadout has two bytes of room for each.
pub(super) const MAX_HANDLES: usize = 128;

impl KindId {
    /// The id of the host's kind at this place in [`Registry::handles`].
    #[doc(hidden)]
    pub const fn of_handle(position: usize) -> Self {
        assert!(position < MAX_HANDLES, "a host can declare at most 128 components and goals");
        Self((Self::COUNT + position) as u16)
    }
}

/// A host's component with its fields, as generated code holds it.
#[doc(hidden)]
pub struct HostComponent {
    pub(super) kind: KindId,
    pub(super) name: &'static str,
    fields: &'static (dyn Any + Sync),
    pub(super) listener: Option<&'static dyn AnyComponent>,
    pub(super) ticker: Option<&'static dyn AnyTicking>,
}

impl HostComponent {
    pub const fn new<T: ComponentKind>(name: &'static str, fields: &'static T) -> Self {
        Self { kind: T::ID, name, fields, listener: None, ticker: None }
    }

    pub const fn listening<T: Component>(self, fields: &'static T) -> Self {
        Self { listener: Some(fields), ..self }
    }

    pub const fn ticking<T: Ticking<State: Send + Sync>>(self, fields: &'static T) -> Self {
        Self { ticker: Some(fields), ..self }
    }

    pub fn of<T: Kind>(config: ComponentConfig) -> Option<&'static T> {
        let ComponentConfig::Host(host) = config else { return None };
        <dyn Any>::downcast_ref(host.fields)
    }

    pub fn find<T: Kind>(loadout: &Loadout) -> Option<&'static T> {
        Self::of(loadout.component_at(T::ID)?)
    }
}

/// A host's goal with its fields, as generated code holds it.
#[doc(hidden)]
pub struct HostGoal {
    pub(super) kind: KindId,
    name: &'static str,
    pub(super) goal: &'static dyn AnyGoal,
}

impl HostGoal {
    pub const fn new<T: Goal<State: Send + Sync>>(name: &'static str, fields: &'static T) -> Self {
        Self { kind: T::ID, name, goal: fields }
    }

    pub fn find<T: Kind>(loadout: &Loadout) -> Option<&'static T> {
        let GoalConfig::Host(host) = loadout.goal_at(T::ID)? else { return None };
        <dyn Any>::downcast_ref(host.goal)
    }
}

impl Debug for HostComponent {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

impl Debug for HostGoal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// The state of a host's component or goal.
#[derive(Debug)]
pub(crate) struct HostState {
    pub kind: KindId,
    value: Box<dyn AnyState>,
}

trait AnyState: Any + Debug + Send + Sync {
    fn write(&self, out: &mut Compound, cx: &Saving);
}

impl<T: State + Any + Debug + Send + Sync> AnyState for T {
    fn write(&self, out: &mut Compound, cx: &Saving) {
        out.put("state", self, cx);
    }
}

impl HostState {
    fn new(kind: KindId, value: impl AnyState) -> Self {
        Self { kind, value: Box::new(value) }
    }

    pub(crate) fn write(&self, out: &mut Compound, cx: &Saving) {
        AnyState::write(&*self.value, out, cx);
    }

    fn get_mut<S: Any>(&mut self) -> Option<&mut S> {
        <dyn Any>::downcast_mut(&mut *self.value)
    }

    fn find<T: Ticking>(states: &[ComponentState]) -> Option<&T::State> {
        states.iter().find_map(|stored| match stored {
            ComponentState::Host(state) if state.kind == T::ID => {
                <dyn Any>::downcast_ref(&*state.value)
            }
            _ => None,
        })
    }

    fn find_mut<T: Ticking>(states: &mut [ComponentState]) -> Option<&mut T::State> {
        states.iter_mut().find_map(|stored| match stored {
            ComponentState::Host(state) if state.kind == T::ID => state.get_mut(),
            _ => None,
        })
    }
}

impl Simulation {
    /// The state of a ticking component that the host declared, if the entity has it now.
    pub fn handle_state<T: Ticking>(&self, id: EntityId) -> Option<&T::State> {
        HostState::find::<T>(&self.minds[self.entities.slot(id)?].schedule.states)
    }
}

impl Live<'_> {
    /// As [`Simulation::handle_state`], to change it. The component is then ticked on the next tick.
    pub fn handle_state_mut<T: Ticking>(&mut self, id: EntityId) -> Option<&mut T::State> {
        self.wake::<T>(id)?;
        HostState::find_mut::<T>(&mut self.mind_mut(id).schedule.states)
    }
}

/// [`Component`], whatever the type.
pub(super) trait AnyComponent: Sync {
    fn interaction_rank(&self) -> u8;
    fn init(&'static self, live: &mut Live<'_>, me: EntityId);
    fn remove(&'static self, live: &mut Live<'_>, me: EntityId);
    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>);
    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool;
    fn is_food(&'static self, me: &Entity, stack: &ItemStack) -> Option<bool>;
}

impl<T: Component> AnyComponent for T {
    fn interaction_rank(&self) -> u8 {
        T::INTERACTION_RANK
    }

    fn init(&'static self, live: &mut Live<'_>, me: EntityId) {
        Component::init(self, live, me);
    }

    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        Component::remove(self, live, me);
    }

    fn notice(&'static self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
        Component::notice(self, live, me, notice);
    }

    fn interact(&'static self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
        Component::interact(self, live, me, player)
    }

    fn is_food(&'static self, me: &Entity, stack: &ItemStack) -> Option<bool> {
        Component::is_food(self, me, stack)
    }
}

/// [`Ticking`], whatever the type.
pub(super) trait AnyTicking: Sync {
    fn needs(&self) -> Status;
    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> ComponentState;
    fn read_state(&self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<ComponentState>;
    fn tick(&'static self, states: &mut [ComponentState], cx: &mut MobCx<'_>) -> Tick;
}

impl<T: Ticking<State: Send + Sync>> AnyTicking for T {
    fn needs(&self) -> Status {
        Ticking::needs(self)
    }

    fn start(&'static self, live: &mut Live<'_>, me: EntityId) -> ComponentState {
        ComponentState::Host(HostState::new(T::ID, Ticking::start(self, live, me)))
    }

    fn read_state(&self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<ComponentState> {
        Ok(ComponentState::Host(HostState::new(T::ID, entry.field::<T::State>("state", cx)?)))
    }

    fn tick(&'static self, states: &mut [ComponentState], cx: &mut MobCx<'_>) -> Tick {
        Ticking::tick(
            self,
            HostState::find_mut::<T>(states).unwrap_or(&mut T::State::default()),
            cx,
        )
    }
}

/// [`Goal`], whatever the type.
pub(super) trait AnyGoal: Any + Sync {
    fn traits(&self) -> GoalTraits;
    fn read_state(&self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<GoalState>;
    fn delay(&'static self, cx: &MobCx<'_>) -> u32;
    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<GoalState>;
    fn begin(&'static self, state: &mut HostState, cx: &mut MobCx<'_>);
    fn tick(&'static self, state: &mut HostState, cx: &mut MobCx<'_>) -> Step;
    fn stop(&'static self, state: HostState, cx: &mut MobCx<'_>);
}

impl<T: Goal<State: Send + Sync>> AnyGoal for T {
    fn traits(&self) -> GoalTraits {
        GoalTraits::of(self)
    }

    fn read_state(&self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<GoalState> {
        Ok(GoalState::Host(HostState::new(T::ID, entry.field::<T::State>("state", cx)?)))
    }

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        Goal::delay(self, cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<GoalState> {
        Some(GoalState::Host(HostState::new(T::ID, Goal::start(self, cx)?)))
    }

    fn begin(&'static self, state: &mut HostState, cx: &mut MobCx<'_>) {
        if let Some(state) = state.get_mut() {
            Goal::begin(self, state, cx);
        }
    }

    fn tick(&'static self, state: &mut HostState, cx: &mut MobCx<'_>) -> Step {
        state.get_mut().map_or(Step::Done, |state| Goal::tick(self, state, cx))
    }

    fn stop(&'static self, state: HostState, cx: &mut MobCx<'_>) {
        if let Ok(state) = (state.value as Box<dyn Any>).downcast() {
            Goal::stop(self, *state, cx);
        }
    }
}
