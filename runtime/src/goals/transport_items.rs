use crate::ai::{BlockChoice, Stage, Visit, choose_block};
use crate::prelude::*;

/// How near the middle of a container its body must be, in blocks.
const REACH: f32 = 1.0;
/// How long it waits for another to finish with a container.
const PATIENCE_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// How many containers it tries in one round, whatever the pack says.
const MAX_VISITS: usize = 256;

/// Carries items from one container to another, in its main hand. It learns what a container holds
/// only by opening it, and gets the events `minecraft:transport_items.start_take_succeed`,
/// `start_take_fail`, `start_place_succeed`, `start_place_fail` and `stop_interaction`.
///
/// # Differences from Bedrock
/// Each half of a large chest counts alone, and it looks at most 48 blocks away.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.transport_items")]
pub struct TransportItems {
    /// Uses a container that someone else has open.
    pub allow_simultaneous_interaction: bool,
    /// Carries only these; empty means anything.
    pub allowed_items: &'static [ItemMatch],
    /// Never carries these.
    pub disallowed_items: &'static [ItemMatch],
    /// Containers that it takes from.
    pub source_container_types: &'static [BlockMatch],
    /// Containers that it fills.
    pub destination_container_types: &'static [BlockMatch],
    /// Seconds of rest when no container will do.
    #[json(default = 20.0)]
    pub idle_cooldown: f32,
    /// Seconds before its first trip.
    pub initial_cooldown: f32,
    /// Seconds spent at each container.
    #[json(default = 3.0)]
    pub interaction_time: f32,
    /// Most items per trip.
    #[json(default = 64)]
    pub max_stack_size: i32,
    /// Containers tried before it rests; 0 is no limit.
    #[json(default = 16)]
    pub max_visited_containers: i32,
    /// Which containers may receive an item.
    pub place_strategy: PlaceStrategy,
    /// How far it looks sideways, and up and down, in blocks.
    #[json(default = [64.0, 32.0])]
    pub search_distance: Vec2,
    /// Which container it tries next.
    #[json(default = "random")]
    pub search_strategy: BlockChoice,
}

/// Which containers may receive an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum PlaceStrategy {
    /// Any with room.
    Any,
    /// Those that already hold the same item.
    WithMatching,
    /// Those, and empty ones.
    WithMatchingOrEmpty,
}

/// A mob's search for something to take, or for somewhere to put it.
#[derive(Debug, State)]
pub struct ContainerRound {
    visit: Visit,
    is_delivering: bool,
    /// It has the container of this visit open.
    is_rummaging: bool,
    /// This visit is over, and what came of it shows in its hand on the next tick.
    is_leaving: bool,
    /// The containers of this round, the present one included.
    tried: Vec<IVec3>,
}

impl Goal for TransportItems {
    type State = Box<ContainerRound>;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.me.created.after_seconds(self.initial_cooldown).since(cx.now).max(1)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Self::State> {
        let round = self.next_visit(Vec::new(), cx);
        cx.found(round, "no container of the right type is near").map(Box::new)
    }

    fn begin(&'static self, round: &mut Self::State, cx: &mut MobCx<'_>) {
        cx.nav.go_to(floor_of(round.visit.block), 1.0, REACH + 0.5);
    }

    fn tick(&'static self, round: &mut Self::State, cx: &mut MobCx<'_>) -> Step {
        let (at, terrain) = (round.visit.block, &cx.scene.terrain);
        if round.is_delivering == cx.me.held().is_empty() {
            return Step::Done;
        }
        if round.is_leaving {
            let Some(next) = self.next_visit(std::mem::take(&mut round.tried), cx) else {
                return Step::Done;
            };
            **round = next;
            self.begin(round, cx);
            return Step::Continue;
        }
        if !round.is_rummaging && cx.me.extra.open_container == Some(at) {
            round.is_rummaging = true;
            round.visit.stay(ticks(self.interaction_time), cx);
        }
        let (has_stopped, was_there) = (!cx.nav.is_moving(), round.visit.has_arrived());
        let is_walled_off =
            || terrain.cast(cx.me.eyes(), center_of(at)).is_some_and(|it| it.pos != at);
        let stage = match BlockMatch::any(self.containers(cx.me), terrain.block(at)) {
            true => round.visit.advance(REACH, PATIENCE_TICKS, cx),
            false => Stage::Failed,
        };
        match stage {
            Stage::Busy(step) if !was_there => return step,
            Stage::Arrived if has_stopped && is_walled_off() => round.is_leaving = true,
            Stage::Busy(_) | Stage::Arrived => {
                cx.nav.face(center_of(at));
                if !round.is_rummaging {
                    cx.later(move |live, me| self.open(live, me, at));
                }
            }
            Stage::Stayed | Stage::Failed => {
                if stage == Stage::Stayed && round.is_rummaging {
                    cx.later(move |live, me| self.transfer(live, me, at));
                }
                cx.later(shut);
                round.is_leaving = true;
            }
        }
        Step::Continue
    }

    fn stop(&'static self, _: Self::State, cx: &mut MobCx<'_>) {
        cx.later(shut);
    }
}

impl TransportItems {
    fn containers(&self, me: &Entity) -> &'static [BlockMatch] {
        if me.held().is_empty() {
            self.source_container_types
        } else {
            self.destination_container_types
        }
    }

    /// Picks a container that it has not tried, or else has the mob rest.
    fn next_visit(&self, mut tried: Vec<IVec3>, cx: &mut MobCx<'_>) -> Option<ContainerRound> {
        let (terrain, kinds) = (&cx.scene.terrain, self.containers(cx.me));
        let most = usize::try_from(self.max_visited_containers).ok().filter(|&most| most > 0);
        let extent = (self.search_distance.x as i32, self.search_distance.y as i32);
        let is_shut_in = |at: IVec3| {
            terrain.traits(at + IVec3::Y).is(BlockFlags::OPAQUE)
                && terrain.blocks().name(terrain.block(at)).ends_with("chest")
        };
        let is_new = |at| !tried.contains(&at) && !is_shut_in(at);
        let wanted = |block| BlockMatch::any(kinds, block);
        let search = || choose_block(cx, self.search_strategy, extent, wanted, is_new);
        let may_go_on = tried.len() < most.unwrap_or(MAX_VISITS).min(MAX_VISITS);
        let Some(at) = may_go_on.then(search).flatten() else {
            cx.rest(ticks(self.idle_cooldown).max(TICKS_PER_SECOND));
            return None;
        };
        tried.push(at);
        let (visit, is_delivering) = (Visit::to(at), !cx.me.held().is_empty());
        Some(ContainerRound { visit, is_delivering, is_rummaging: false, is_leaving: false, tried })
    }

    /// Opens a container unless the mob must wait its turn, and shows how it will fare.
    fn open(&self, live: &mut Live<'_>, me: EntityId, at: IVec3) {
        let is_using = |it: &Entity| it.extra.open_container == Some(at);
        let radius = REACH + 4.0 + live.entities.body_margin();
        let is_in_use =
            live.entities.nearest(center_of(at), radius, Class::ANY, is_using).is_some()
                || live.world.is_container_open(at);
        if is_in_use && !self.allow_simultaneous_interaction {
            return;
        }
        live[me].extra.open_container = Some(at);
        live.output(Output::ContainerUse { entity: me, position: at, is_open: true });
        let load = live[me].held().clone();
        let event = match load.is_empty() {
            true if self.slot_to_take(live, at).is_some() => {
                "minecraft:transport_items.start_take_succeed"
            }
            true => "minecraft:transport_items.start_take_fail",
            false if self.may_place(live, at, &load) => {
                "minecraft:transport_items.start_place_succeed"
            }
            false => "minecraft:transport_items.start_place_fail",
        };
        announce(live, me, at, event);
    }

    fn transfer(&self, live: &mut Live<'_>, me: EntityId, at: IVec3) -> Option<()> {
        let load = live.entity(me)?.held().clone();
        let held = if load.is_empty() {
            let (slot, most) =
                (self.slot_to_take(live, at)?, self.max_stack_size.clamp(1, u16::MAX.into()));
            live.edit_container_item(at, slot, |stack| stack.split(most as u16))?
        } else {
            self.may_place(live, at, &load).then(|| live.stow_in_container(at, load))?
        };
        live.equip_for_keeps(me, Slot::MainHand, held);
        Some(())
    }

    fn slot_to_take(&self, live: &mut Live<'_>, at: IVec3) -> Option<u16> {
        let is_wanted = |stack: ItemStack| {
            !stack.is_empty()
                && (self.allowed_items.is_empty() || stack.is_any(self.allowed_items))
                && !stack.is_any(self.disallowed_items)
        };
        live.container_items(at).position(is_wanted).map(|slot| slot as u16)
    }

    fn may_place(&self, live: &mut Live<'_>, at: IVec3, load: &ItemStack) -> bool {
        let stack_size = live.registry.item(load.id).stack_size;
        let (mut has_room, mut has_match, mut is_empty) = (false, false, true);
        for stack in live.container_items(at) {
            has_room |= stack.is_empty() || stack.can_merge(load) && stack.count < stack_size;
            has_match |= stack.is(load.id);
            is_empty &= stack.is_empty();
        }
        has_room
            && match self.place_strategy {
                PlaceStrategy::Any => true,
                PlaceStrategy::WithMatching => has_match,
                PlaceStrategy::WithMatchingOrEmpty => has_match || is_empty,
            }
    }
}

fn shut(live: &mut Live<'_>, me: EntityId) {
    if let Some(position) = live[me].extra.open_container {
        live[me].extra.open_container = None;
        live.output(Output::ContainerUse { entity: me, position, is_open: false });
        announce(live, me, position, "minecraft:transport_items.stop_interaction");
    }
}

fn announce(live: &mut Live<'_>, me: EntityId, at: IVec3, event: &str) {
    if let Some(event) = live.registry.events.find(event) {
        live.fire_on(me, EventId(event), Subject::This, &Occasion::at_block(at));
    }
}
