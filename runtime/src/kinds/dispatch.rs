//! Turns the generated list of kinds into enums, and the `match`es that call them.

macro_rules! kinds {
    (
        components { $($component:ident = $component_name:literal $component_support:ident,)* }
        goals { $($goal:ident = $goal_name:literal $goal_support:ident,)* }
        impl Component { $($listener:ident,)* }
        impl Ticking { $($ticker:ident,)* }
        impl Goal { $($runner:ident,)* }
    ) => {
        use super::{Stored, schedule::{GoalTraits, with_state}};
        use crate::state::{Compound, Loaded, Loading, Mismatch, Saving, Tag};
        use crate::{components, goals, prelude::*};

        pub(super) const KINDS: &[(&str, Support)] = &[
            $(($component_name, Support::$component_support),)*
            $(($goal_name, Support::$goal_support),)*
        ];

        enum ComponentOrder { $($component,)* End }
        enum GoalOrder { $($goal,)* }

        /// The fields of a component of any kind.
        #[derive(Clone, Copy, Debug)]
        pub enum ComponentConfig {
            $(#[doc = $component_name] $component(&'static components::$component),)*
        }

        /// The fields of a goal of any kind.
        #[derive(Clone, Copy, Debug)]
        pub enum GoalConfig {
            $(#[doc = $goal_name] $goal(&'static goals::$goal),)*
        }

        #[derive(Debug)]
        pub(crate) enum ComponentState {
            $($ticker(<components::$ticker as Ticking>::State),)*
        }

        #[derive(Debug)]
        pub(crate) enum GoalState {
            $($runner(<goals::$runner as Goal>::State),)*
        }

        $(
            impl Kind for components::$component {
                const ID: KindId = KindId(ComponentOrder::$component as u16);

                #[inline]
                fn find(loadout: &Loadout) -> Option<&'static Self> {
                    Self::of(loadout.component_at(Self::ID)?)
                }
            }

            impl ComponentKind for components::$component {
                #[inline]
                fn of(config: ComponentConfig) -> Option<&'static Self> {
                    if let ComponentConfig::$component(it) = config { Some(it) } else { None }
                }
            }
        )*

        $(impl Kind for goals::$goal {
            const ID: KindId = KindId(ComponentOrder::End as u16 + GoalOrder::$goal as u16);

            #[inline]
            fn find(loadout: &Loadout) -> Option<&'static Self> {
                if let GoalConfig::$goal(it) = loadout.goal_at(Self::ID)? { Some(it) } else { None }
            }
        })*

        $(impl Stored for components::$ticker {
            #[inline]
            fn state(stored: &ComponentState) -> Option<&Self::State> {
                if let ComponentState::$ticker(it) = stored { Some(it) } else { None }
            }

            #[inline]
            fn state_mut(stored: &mut ComponentState) -> Option<&mut Self::State> {
                if let ComponentState::$ticker(it) = stored { Some(it) } else { None }
            }
        })*

        impl GoalState {
            pub(crate) fn write(&self, out: &mut Compound, cx: &Saving) {
                match self { $(Self::$runner(state) => out.put("state", state, cx),)* }
            }
        }

        impl ComponentState {
            pub(crate) fn write(&self, out: &mut Compound, cx: &Saving) {
                match self { $(Self::$ticker(state) => out.put("state", state, cx),)* }
            }

            pub(crate) fn kind(&self) -> KindId {
                match *self { $(Self::$ticker(_) => components::$ticker::ID,)* }
            }
        }

        impl ComponentConfig {
            /// Its kind.
            #[inline]
            pub fn kind(self) -> KindId {
                match self { $(Self::$component(_) => components::$component::ID,)* }
            }

            pub(crate) fn listens(self) -> bool {
                self.interaction_rank().is_some()
            }

            pub(crate) fn interaction_rank(self) -> Option<u8> {
                match self {
                    $(Self::$listener(_) => Some(components::$listener::INTERACTION_RANK),)*
                    _ => None,
                }
            }

            pub(crate) fn init(self, live: &mut Live<'_>, me: EntityId) {
                match self { $(Self::$listener(it) => it.init(live, me),)* _ => {} }
            }

            pub(crate) fn remove(self, live: &mut Live<'_>, me: EntityId) {
                match self { $(Self::$listener(it) => it.remove(live, me),)* _ => {} }
            }

            pub(crate) fn notice(self, live: &mut Live<'_>, me: EntityId, notice: &Notice<'_>) {
                match self { $(Self::$listener(it) => it.notice(live, me, notice),)* _ => {} }
            }

            pub(crate) fn interact(self, live: &mut Live<'_>, me: EntityId, player: EntityId) -> bool {
                match self { $(Self::$listener(it) => it.interact(live, me, player),)* _ => false }
            }

            /// Its saved state, if that takes any room.
            pub(crate) fn read_state(self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<Option<ComponentState>> {
                match self {
                    $(Self::$ticker(_) if size_of::<<components::$ticker as Ticking>::State>() > 0 => {
                        Ok(Some(ComponentState::$ticker(entry.field("state", cx)?)))
                    })*
                    _ => Ok(None),
                }
            }

            /// What it waits for, if it ticks at all.
            pub(crate) fn needs(self) -> Option<Status> {
                match self { $(Self::$ticker(_) => Some(components::$ticker::NEEDS),)* _ => None }
            }

            /// Its fresh state, if that takes any room.
            pub(crate) fn start(self, live: &mut Live<'_>, me: EntityId) -> Option<ComponentState> {
                match self {
                    $(Self::$ticker(it) => Some(it.start(live, me))
                        .filter(|state| size_of_val(state) > 0)
                        .map(ComponentState::$ticker),)*
                    _ => None,
                }
            }

            #[inline]
            pub(crate) fn tick(self, states: &mut [ComponentState], cx: &mut MobCx<'_>) -> Tick {
                match self {
                    $(Self::$ticker(it) => with_state(it, states, cx),)*
                    _ => Tick::NEVER,
                }
            }
        }

        impl GoalConfig {
            /// Its kind.
            #[inline]
            pub fn kind(self) -> KindId {
                match self { $(Self::$goal(_) => goals::$goal::ID,)* }
            }

            pub(crate) fn read_state(self, entry: &Tag, cx: &mut Loading<'_>) -> Loaded<GoalState> {
                match self {
                    $(Self::$runner(_) => Ok(GoalState::$runner(entry.field("state", cx)?)),)*
                    _ => Err(Mismatch::Malformed { key: "running" }),
                }
            }

            pub(crate) fn traits(self) -> GoalTraits {
                match self {
                    $(Self::$runner(it) => GoalTraits::of(it),)*
                    _ => GoalTraits::UNSIMULATED,
                }
            }

            pub(crate) fn delay(self, cx: &MobCx<'_>) -> u32 {
                match self { $(Self::$runner(it) => it.delay(cx),)* _ => u32::MAX }
            }

            pub(crate) fn start(self, cx: &mut MobCx<'_>) -> Option<GoalState> {
                match self { $(Self::$runner(it) => it.start(cx).map(GoalState::$runner),)* _ => None }
            }

            pub(crate) fn begin(self, state: &mut GoalState, cx: &mut MobCx<'_>) {
                match (self, state) {
                    $((Self::$runner(it), GoalState::$runner(state)) => it.begin(state, cx),)*
                    _ => {}
                }
            }

            pub(crate) fn tick(self, state: &mut GoalState, cx: &mut MobCx<'_>) -> Step {
                match (self, state) {
                    $((Self::$runner(it), GoalState::$runner(state)) => it.tick(state, cx),)*
                    _ => Step::Done,
                }
            }

            pub(crate) fn stop(self, state: GoalState, cx: &mut MobCx<'_>) {
                match (self, state) {
                    $((Self::$runner(it), GoalState::$runner(state)) => it.stop(state, cx),)*
                    _ => {}
                }
            }
        }
    };
}

pub(super) use kinds;
