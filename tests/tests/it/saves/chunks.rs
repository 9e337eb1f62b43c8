//! Unloaded columns, and mobs that move between simulations.

use mobkiln::sandbox::Sandbox;
use mobkiln::scenario::Session;
use mobkiln_runtime::save::SaveError;
use mobkiln_runtime::world::{Section, column_of};
use mobkiln_runtime::{BlockState, Config, IVec3, ItemId, ItemStack, Place, Slot, World};
use mobkiln_tests::{saves_before, starter};

use super::{first, ids};
use crate::sessions::{after, run};

/// The hen's timer has 60 of its 100 ticks left.
const RIDER: &str = "summon test:cart 3 64 3
    summon test:hen 3 64 3
    ride @e[type=test:hen] start_riding @e[type=test:cart]
    tick 40";

fn take_home_column(session: &mut Session) -> Vec<u8> {
    session.live().take_out_column(column_of(IVec3::ZERO)).unwrap()
}

#[track_caller]
fn crows_in_60_ticks(session: &mut Session) {
    run(session, "tick 55");
    assert_eq!(first(&session.sim, "test:hen").variant, 0);
    run(session, "tick 10");
    assert_eq!(first(&session.sim, "test:hen").variant, 1);
}

/// A host that has no column ready.
struct Unloaded(Sandbox);

impl World for Unloaded {
    fn heights(&self) -> std::ops::Range<i32> {
        self.0.heights()
    }

    fn section(&mut self, _: IVec3) -> Option<Section> {
        None
    }

    fn set_block(&mut self, _: IVec3, _: BlockState) {}
}

#[test]
fn no_time_passes_in_an_unloaded_column() {
    let mut session = after(&saves_before::REGISTRY, RIDER);
    let mut host = Unloaded(session.world.clone());
    session.sim.terrain_mut().column_changed(column_of(IVec3::ZERO));
    (0..500).for_each(|_| session.sim.tick(&mut host));
    assert!(session.sim.is_stopped(first(&session.sim, "test:hen").id));
    session.reload();
    crows_in_60_ticks(&mut session);
}

#[test]
fn riders_and_timers_move_to_a_simulation_with_another_clock() {
    let mut home = after(&saves_before::REGISTRY, RIDER);
    run(&mut home, "summon test:cart 16 64 3");
    let mut before = ids(&home.sim);
    let bytes = take_home_column(&mut home);
    assert_eq!(ids(&home.sim), before.pop_last().into_iter().collect());

    let mut away = after(&saves_before::REGISTRY, "tick 1000");
    away.live().put_back(&bytes).unwrap();
    assert_eq!(ids(&away.sim), before);
    assert_eq!(first(&away.sim, "test:hen").extra.vehicle, Some(first(&away.sim, "test:cart").id));
    crows_in_60_ticks(&mut away);
    run(&mut away, "summon test:cart 9 64 9");
    assert_eq!(ids(&away.sim).len(), 3);
}

#[test]
fn taken_ids_are_replaced_and_shards_never_share_any() {
    for (shard, clashes) in [(0, 2), (1, 0)] {
        let bytes = take_home_column(&mut after(&saves_before::REGISTRY, RIDER));
        let mut away = Session::new(&saves_before::REGISTRY, Config { shard, ..Config::default() });
        run(&mut away, RIDER);
        let (arrived, report) = away.live().put_back(&bytes).unwrap();
        assert_eq!((ids(&away.sim).len(), report.renumbered.len()), (4, clashes));
        assert_eq!(away.sim.entity(arrived[1]).unwrap().extra.vehicle, Some(arrived[0]));
    }
}

#[test]
fn a_pet_keeps_its_owner_its_scores_and_the_hosts_item_data() {
    let lines = "player Alex 0 64 0
        summon kiln:marmot 2 64 2
        scoreboard objectives add tricks dummy
        scoreboard players set @e[type=kiln:marmot] tricks 4";
    let mut home = after(&starter::REGISTRY, lines);
    let (pet, owner) =
        (first(&home.sim, "kiln:marmot").id, first(&home.sim, "minecraft:player").id);
    let mut stack = ItemStack::new(ItemId::LEAD, 1);
    stack.edit(|extra| extra.nbt = (0..=255).collect());
    home.live()[pet].extra.owner = Some(owner);
    home.live().replace_item(pet, Place::Worn(Slot::MainHand), stack.clone());
    let bytes = take_home_column(&mut home);
    assert_eq!(ids(&home.sim), [owner].into());

    let mut away = after(&starter::REGISTRY, "");
    away.live().put_back(&bytes).unwrap();
    run(&mut away, "tick 5\nplayer Alex 0 64 0\nexpect @e[scores={tricks=4}] 1");
    let pet = away.sim.entity(pet).unwrap();
    assert_eq!(away.sim.owner_of(pet).unwrap().name.as_deref(), Some("Alex"));
    assert_eq!(*pet.held(), stack);
}

#[test]
fn nothing_arrives_unless_all_do() {
    let bytes = take_home_column(&mut after(&saves_before::REGISTRY, RIDER));
    let config = Config { max_entities: 1, ..Config::default() };
    let mut away = Session::new(&saves_before::REGISTRY, config);
    let hash = away.state_hash();
    assert_eq!(away.live().put_back(&bytes), Err(SaveError::TooManyEntities));
    assert_eq!(away.state_hash(), hash);
}
