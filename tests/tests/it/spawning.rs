//! What spawns over a long run, and what the limits keep out.

use std::collections::BTreeMap;

use mobkiln::scenario::Session;
use mobkiln_runtime::prelude::*;
use mobkiln_runtime::spawning::{Members, Quota, SpawnLimits};
use mobkiln_runtime::{Config, Environment, SpawnError, World, world};
use mobkiln_tests::populace::{REGISTRY, entities};

const UNCAPPED: SpawnLimits = SpawnLimits { pool_caps: &[], ..SpawnLimits::BEDROCK };
const HERE: DVec3 = DVec3::new(0.5, 64.0, 0.5);

fn world(spawning: SpawnLimits, lines: &[&str]) -> Session {
    let mut session = Session::new(&REGISTRY, Config { spawning, ..Config::default() });
    for line in ["player Alex 0 64 0", "gamerule domobspawning true"].iter().chain(lines) {
        session.execute(line).unwrap();
    }
    session
}

fn count(session: &Session, kind: EntityTypeId) -> usize {
    session.sim.entities.iter().filter(|it| it.def().id == kind).count()
}

/// The type and size of each herd that spawns, taking each away at once.
fn herds(session: &mut Session, ticks: u32) -> Vec<(EntityTypeId, usize)> {
    let mut all = Vec::new();
    for _ in 0..ticks {
        session.tick();
        let mut herds = BTreeMap::<_, Vec<_>>::new();
        for mob in session.sim.entities.iter().filter(|it| !it.is(Status::PLAYER)) {
            let distance = session.sim.distance_to_player(mob.position()).unwrap();
            assert!((23.0..45.0).contains(&distance), "{distance} blocks away");
            assert!(mob.is(Status::SURFACE_MOB));
            assert_eq!(mob.is(Status::PERSISTENT), mob.def().id == entities::TEST_STAG);
            herds.entry((mob.block_position().to_array(), mob.def().id)).or_default().push(mob.id);
        }
        for ((_, kind), members) in herds {
            all.push((kind, members.len()));
            members.into_iter().for_each(|id| session.live().remove(id, Removal::ByHost));
        }
    }
    all
}

/// Allows four standard deviations.
#[track_caller]
fn assert_about(seen: usize, expected: f64) {
    assert!((seen as f64 - expected).abs() < 4.0 * expected.sqrt(), "{seen}, not about {expected}");
}

#[test]
fn a_long_run_matches_the_rate_the_weights_and_the_herd_sizes() {
    let ticks = 30_000;
    let herds = herds(&mut world(UNCAPPED, &[]), ticks);
    let chunks_in_range = std::f64::consts::PI * (44.0 * 44.0 - 24.0 * 24.0) / 256.0;
    assert_about(herds.len(), f64::from(ticks) * chunks_in_range * 11.0 / 2000.0);
    // Hares have three quarters of the weight, shared among three sizes.
    let (hare, stag) = (entities::TEST_HARE, entities::TEST_STAG);
    for herd in [(hare, 2), (hare, 3), (hare, 4), (stag, 1)] {
        assert_about(herds.iter().filter(|&&it| it == herd).count(), herds.len() as f64 / 4.0);
    }
}

#[test]
fn the_rate_follows_the_area_and_not_the_number_of_players() {
    let spawns = |second: &str| herds(&mut world(UNCAPPED, &[second]), 5000).len();
    assert_about(spawns("player Sam 0 64 0"), 460.0);
    assert_about(spawns("player Sam 500 64 0"), 920.0);
}

#[test]
fn the_global_cap_and_the_pool_caps_hold() {
    let animals = |limits| {
        let mut session = world(limits, &["tick 3000"]);
        session.reload();
        count(&session, entities::TEST_HARE) + count(&session, entities::TEST_STAG)
    };
    assert_eq!(animals(UNCAPPED), 200);
    assert_eq!(animals(SpawnLimits { reach_blocks: 30, ..SpawnLimits::BEDROCK }), 4);
}

#[test]
fn caves_fill_up_to_the_density_limit() {
    let session = world(SpawnLimits::BEDROCK, &["fill 24 50 -15 40 53 15 air", "tick 3000"]);
    let moles = session.sim.entities.iter().filter(|it| it.def().id == entities::TEST_MOLE);
    let places =
        Vec::from_iter(moles.map(|it| (it.block_position().y, it.is(Status::SURFACE_MOB))));
    assert_eq!(places, [(50, false); 3]);
}

#[test]
fn a_delay_spaces_out_an_event_across_reloads() {
    let mut session = world(SpawnLimits { mob_events: &["test:shower"], ..UNCAPPED }, &[]);
    session.reload_every = 70.try_into().ok();
    let comets = herds(&mut session, 1000).into_iter().filter(|it| it.0 == entities::TEST_COMET);
    assert_eq!(comets.count(), 5);
}

#[test]
fn a_quota_limits_each_way_of_adding_a_mob() {
    const QUOTAS: &[Quota] = &[Quota {
        members: Members::Family("hare"),
        natural: Some(2),
        breeding: Some(3),
        spawn_egg: Some(4),
    }];
    let limits = SpawnLimits { quotas: QUOTAS, ..UNCAPPED };
    let mut session = world(limits, &["give Alex test:hare_spawn_egg 5", "tick 500"]);
    assert_eq!(count(&session, entities::TEST_HARE), 2);
    let player = session.sim.entities.players().next().unwrap().id;
    let mut live = session.live();
    let birth = Spawn { cause: SpawnCause::Born, ..Spawn::new(entities::TEST_HARE, HERE) };
    assert!(live.spawn(birth.clone()).is_ok());
    assert_eq!(live.spawn(birth), Err(SpawnError::OverQuota));
    assert!(live.use_spawn_egg(player, HERE).is_ok());
    assert_eq!(live.use_spawn_egg(player, HERE), Err(SpawnError::OverQuota));
    assert_eq!(live[player].held().count, 4);
}

#[test]
fn a_transient_entity_goes_with_its_chunk() {
    let mut session = world(UNCAPPED, &["summon test:comet 1 64 1", "summon test:hare 1 64 1"]);
    let saved = session.live().take_out_column([0, 0].into()).unwrap();
    session.live().put_back(&saved).unwrap();
    assert_eq!([entities::TEST_COMET, entities::TEST_HARE].map(|it| count(&session, it)), [0, 1]);
}

#[test]
fn one_wandering_trader_comes_at_a_time() {
    let mut session = world(SpawnLimits { cycle_chance: 0.0, ..UNCAPPED }, &[]);
    for day in 1..300 {
        session.sim.env_mut().age_ticks = day * Environment::DAY_TICKS - 1;
        session.tick();
    }
    assert_eq!(count(&session, REGISTRY.find_entity("wandering_trader").unwrap().id), 1);
}

/// A world whose host has loaded nothing east of x = 64.
struct Coast(Session);

impl World for Coast {
    fn heights(&self) -> std::ops::Range<i32> {
        self.0.world.heights()
    }

    fn section(&mut self, at: IVec3) -> Option<world::Section> {
        self.0.world.section(at).filter(|_| at.x < 4)
    }

    fn set_block(&mut self, _: IVec3, _: BlockState) {}
}

#[test]
fn a_mob_despawns_at_the_edge_of_what_is_loaded() {
    let mut coast = Coast(Session::new(&REGISTRY, Config::default()));
    let mut sim = Simulation::new(&REGISTRY, Config::default());
    let mut live = sim.live(&mut coast);
    live.add_player(1, "Alex", HERE).unwrap();
    let wisps = [40.0, 56.0].map(|x| {
        let spawn = Spawn::new(entities::TEST_WISP, HERE.with_x(x));
        live.spawn(Spawn { cause: SpawnCause::Natural, ..spawn }).unwrap()
    });
    (0..40).for_each(|_| sim.tick(&mut coast));
    assert_eq!(wisps.map(|id| sim.entity(id).is_some()), [true, false]);
}
