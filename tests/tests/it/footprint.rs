//! What a crowd takes of memory, and that finding its members misses none.

use allocation_counter::measure;
use mobkiln::sandbox::Sandbox;
use mobkiln_runtime::Config;
use mobkiln_runtime::prelude::*;
use mobkiln_tests::starter::REGISTRY;

const MOBS: usize = 192;
/// Mobs fill whole columns, so none reaches a new one, which would have blocks copied.
const HALF_SIDE: i32 = 32;

/// A walled field with some low walls in it.
fn field() -> (Simulation, Sandbox) {
    let config = Config { threads: 1, ..Config::default() };
    let (mut sim, mut world) = (Simulation::new(&REGISTRY, config), Sandbox::new(&REGISTRY));
    let mut live = sim.live(&mut world);
    let area = BlockRegion::between(
        IVec3::new(-HALF_SIDE, 64, -HALF_SIDE),
        IVec3::new(HALF_SIDE, 69, HALF_SIDE),
    );
    for at in area.positions() {
        let is_low_wall = at.y < 66 && at.x % 13 == 0 && at.z.rem_euclid(11) < 4;
        if at.x.min(at.z) == -HALF_SIDE || at.x.max(at.z) >= HALF_SIDE - 1 || is_low_wall {
            live.set_block(at, BlockState::STONE);
        }
    }
    (sim, world)
}

fn populate(sim: &mut Simulation, world: &mut Sandbox) {
    let (mut live, rng) = (sim.live(world), Rng::new(1));
    let kinds = ["yak", "marmot", "clay_warden"]
        .map(|name| REGISTRY.entities.iter().find(|def| def.identifier.ends_with(name)).unwrap());
    let anywhere = || f64::from(rng.between(-1.0, 1.0)) * f64::from(HALF_SIDE - 3);
    for def in kinds.iter().cycle().take(MOBS) {
        live.spawn(Spawn::new(def.id, DVec3::new(anywhere(), 66.0, anywhere()))).unwrap();
    }
}

fn run(sim: &mut Simulation, world: &mut Sandbox, ticks: u32) {
    for _ in 0..ticks {
        sim.tick(world);
        sim.outputs().for_each(drop);
    }
}

#[test]
fn a_mob_takes_at_most_a_kilobyte() {
    // The first crowd leaves the lists and buffers grown, so the second adds only its own heap.
    let (mut sim, mut world) = field();
    populate(&mut sim, &mut world);
    run(&mut sim, &mut world, 40);
    let first: Vec<_> = sim.entities.iter().map(|it| it.id).collect();
    first.into_iter().for_each(|id| sim.live(&mut world).remove(id, Removal::Despawned));
    run(&mut sim, &mut world, 1);
    let heap = measure(|| {
        populate(&mut sim, &mut world);
        run(&mut sim, &mut world, 40);
    });
    let bytes_per_mob = Simulation::BYTES_PER_ENTITY as i64 + heap.bytes_current / MOBS as i64;
    assert!(bytes_per_mob <= 1024, "{bytes_per_mob} bytes");
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let (mut sim, mut world) = field();
    populate(&mut sim, &mut world);
    run(&mut sim, &mut world, 500);
    let before: Vec<_> = sim.entities.iter().map(|it| (it.id, it.position())).collect();
    assert_eq!(measure(|| run(&mut sim, &mut world, 100)).count_total, 0);
    let has_moved =
        |&&(id, place): &&(_, _)| sim.entity(id).is_some_and(|it| it.position() != place);
    assert!(before.iter().filter(has_moved).count() > MOBS / 4);
}

#[test]
fn a_search_finds_exactly_those_in_range() {
    let ((mut sim, mut world), rng) = (field(), Rng::new(2));
    populate(&mut sim, &mut world);
    for _ in 0..100 {
        run(&mut sim, &mut world, 1);
        let center =
            DVec3::new(rng.between(-50.0, 50.0).into(), 64.0, rng.between(-50.0, 50.0).into());
        let radius = rng.between(0.0, 80.0);
        let mut found = sim.entities.ids_within(center, radius, Class::LIVING, |_| true).to_vec();
        let in_range = |it: &&Entity| it.loadout.is_living() && it.is_within(radius, center);
        let mut wanted: Vec<_> = sim.entities.iter().filter(in_range).map(|it| it.id).collect();
        found.sort_unstable();
        wanted.sort_unstable();
        assert_eq!(found, wanted);
    }
}
