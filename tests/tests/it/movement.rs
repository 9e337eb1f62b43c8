//! Bodies without goals, steered by hand.

use mobkiln::sandbox::Sandbox;
use mobkiln_runtime::Config;
use mobkiln_runtime::prelude::*;
use mobkiln_tests::movers::REGISTRY;

const START: DVec3 = DVec3::new(0.5, 64.0, 0.5);
const WALKERS: [&str; 7] = ["walker", "stout", "tiny", "sprinter", "giant", "leaper", "skipper"];

struct Yard {
    sim: Simulation,
    world: Sandbox,
}

impl Yard {
    fn new() -> Self {
        Self::with_threads(1)
    }

    fn with_threads(threads: usize) -> Self {
        let config = Config { threads, ..Config::default() };
        Self { sim: Simulation::new(&REGISTRY, config), world: Sandbox::new(&REGISTRY) }
    }

    fn live(&mut self) -> Live<'_> {
        self.sim.live(&mut self.world)
    }

    fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: BlockState) {
        let mut live = self.live();
        BlockRegion::between(from.into(), to.into())
            .positions()
            .for_each(|at| _ = live.set_block(at, block));
    }

    fn summon(&mut self, name: &str, at: DVec3) -> EntityId {
        let def = REGISTRY.find_entity(&format!("test:{name}")).unwrap();
        self.live().spawn(Spawn::new(def.id, at)).unwrap()
    }

    fn tick(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.sim.tick(&mut self.world));
    }

    fn get(&self, id: EntityId) -> &Entity {
        self.sim.entity(id).unwrap()
    }

    fn send(&mut self, id: EntityId, to: DVec3) {
        self.live().navigator(id).unwrap().go_to(to, 1.0, 0.6);
    }

    fn progress(&mut self, id: EntityId) -> Progress {
        self.live().navigator(id).unwrap().progress()
    }

    /// Sends a mob off, calls `watch` after each tick, and says how its journey ended.
    fn journey(&mut self, id: EntityId, to: DVec3, mut watch: impl FnMut(&Entity)) -> Progress {
        self.send(id, to);
        for _ in 0..3000 {
            self.tick(1);
            watch(self.get(id));
            if matches!(self.progress(id), Progress::Arrived | Progress::Failed) {
                break;
            }
        }
        self.progress(id)
    }

    #[track_caller]
    fn assert_reaches(&mut self, name: &str, from: DVec3, to: DVec3) -> EntityId {
        let id = self.summon(name, from);
        let progress = self.journey(id, to, |_| {});
        let mob = self.get(id);
        assert!(
            progress == Progress::Arrived && mob.is_within(1.3, to),
            "{name} to {to}: {progress:?} at {}",
            mob.position()
        );
        assert_eq!(mob.health, 20.0, "{name} was hurt");
        id
    }

    /// Scatters mounds, walls, slabs, fences and ponds.
    fn roughen(&mut self, rng: &Rng) {
        for _ in 0..40 {
            let (x, z, length) =
                (rng.int_between(-20, 20), rng.int_between(-20, 20), rng.int_between(1, 6));
            let (dx, dz) = if rng.chance(0.5) { (length, 0) } else { (0, length) };
            match rng.below(5) {
                0 => self.fill([x, 64, z], [x + length, 64, z + 2], BlockState::STONE),
                1 => self.fill([x, 64, z], [x + dx, 65, z + dz], BlockState::STONE),
                2 => self.fill([x, 64, z], [x + dx, 64, z + dz], BlockState::OAK_FENCE),
                3 => self.fill([x, 64, z], [x + 2, 64, z + 1], BlockState::OAK_SLAB),
                _ => self.fill([x, 62, z], [x + 2, 63, z + 2], BlockState::WATER),
            }
        }
    }
}

#[test]
fn a_walker_settles_at_the_speed_that_its_movement_gives() {
    let mut yard = Yard::new();
    let id = yard.summon("walker", START);
    yard.send(id, START + DVec3::X * 30.0);
    yard.tick(20);
    let before = yard.get(id).position();
    yard.tick(20);
    let speed = yard.get(id).position().distance(before);
    assert!((speed - 43.2 * 0.25 * 0.25).abs() < 0.05, "{speed} blocks a second");
}

#[test]
fn a_jump_is_a_block_and_a_quarter_high() {
    let mut yard = Yard::new();
    let id = yard.summon("walker", START);
    yard.tick(5);
    yard.live().navigator(id).unwrap().jump();
    let mut peak = 0.0_f64;
    for _ in 0..20 {
        yard.tick(1);
        peak = peak.max(yard.get(id).position().y - START.y);
    }
    assert!((peak - 1.25).abs() < 0.01, "{peak}");
    assert_eq!(yard.get(id).position(), START);
}

#[test]
fn every_walker_finishes_every_route_that_it_finds() {
    let mut stranded = Vec::new();
    for (seed, name) in (0..14).zip(WALKERS.into_iter().cycle()) {
        let (mut yard, rng) = (Yard::new(), Rng::new(seed));
        yard.roughen(&rng);
        let id = yard.summon(name, START + DVec3::Y * 2.0);
        yard.tick(20);
        for _ in 0..8 {
            let block = IVec3::new(rng.int_between(-12, 12), 64, rng.int_between(-12, 12));
            let (from, spot) =
                (yard.get(id).position(), yard.sim.snap_to_ground(yard.get(id), block, 1));
            let Some(to) = spot else { continue };
            let progress = yard.journey(id, to, |_| {});
            let is_partial = yard.live().navigator(id).unwrap().is_partial();
            if progress != Progress::Arrived && !is_partial {
                stranded.push(format!(
                    "{name}, seed {seed}: {from} to {to} ended at {}",
                    yard.get(id).position()
                ));
            }
        }
    }
    assert!(stranded.is_empty(), "{stranded:#?}");
}

#[test]
fn a_maze_with_more_turns_than_a_route_holds_is_solved() {
    for name in ["walker", "stout", "sprinter"] {
        let mut yard = Yard::new();
        yard.fill([-1, 64, -1], [25, 66, 3], BlockState::STONE);
        yard.fill([0, 64, 0], [24, 65, 2], BlockState::AIR);
        for wall in 0..12 {
            yard.fill(
                [1 + wall * 2, 64, wall % 2],
                [1 + wall * 2, 64, 1 + wall % 2],
                BlockState::OAK_FENCE,
            );
        }
        yard.assert_reaches(name, START, START + DVec3::X * 24.0);
    }
}

#[test]
fn a_far_point_is_reached_in_stages() {
    Yard::new().assert_reaches("sprinter", START, START + DVec3::new(150.0, 0.0, -70.0));
}

#[test]
fn a_gap_lets_through_only_those_that_fit() {
    for (name, expected) in [("stout", Progress::Arrived), ("giant", Progress::Failed)] {
        let mut yard = Yard::new();
        yard.fill([-3, 64, -3], [3, 67, 3], BlockState::STONE);
        yard.fill([-2, 64, -2], [2, 67, 2], BlockState::AIR);
        yard.fill([3, 64, 1], [3, 67, 1], BlockState::AIR);
        let id = yard.summon(name, START);
        assert_eq!(yard.journey(id, START + DVec3::X * 9.0, |_| {}), expected, "{name}");
        assert!(yard.get(id).position().x > 1.5, "{name} goes as near as it can");
    }
}

#[test]
fn routes_keep_clear_of_lava_and_cactus() {
    // Those that hop cannot turn in the air, and may brush a cactus.
    for name in ["walker", "stout", "tiny", "sprinter", "giant"] {
        let mut yard = Yard::new();
        yard.fill([3, 63, -3], [4, 63, 3], BlockState::LAVA);
        yard.fill([8, 64, -5], [8, 64, 5], BlockState::CACTUS);
        yard.assert_reaches(name, START, START + DVec3::X * 12.0);
    }
}

#[test]
fn a_walker_does_not_step_off_a_cliff() {
    let mut yard = Yard::new();
    yard.fill([-2, 64, -2], [2, 68, 2], BlockState::STONE);
    let id = yard.summon("walker", START + DVec3::Y * 5.0);
    assert_eq!(yard.journey(id, START + DVec3::X * 8.0, |_| {}), Progress::Failed);
    yard.tick(40);
    assert_eq!(yard.get(id).position().y, 69.0);
}

#[test]
fn doors_are_opened_and_shut_or_broken_by_those_who_can() {
    let door = IVec3::new(2, 64, 0);
    for (name, gets_out, is_door_left) in
        [("walker", false, true), ("porter", true, true), ("breaker", true, false)]
    {
        let mut yard = Yard::new();
        yard.fill([-2, 64, -2], [2, 66, 2], BlockState::STONE);
        yard.fill([-1, 64, -1], [1, 65, 1], BlockState::AIR);
        let blocks = yard.sim.terrain.blocks();
        let lower =
            blocks.with(BlockState::WOODEN_DOOR, "minecraft:cardinal_direction", "south").unwrap();
        let upper = blocks.with(lower, "upper_block_bit", true).unwrap();
        yard.live().set_block(door, lower);
        yard.live().set_block(door + IVec3::Y, upper);
        let id = yard.summon(name, START);
        assert_eq!(
            yard.journey(id, START + DVec3::X * 7.0, |_| {}) == Progress::Arrived,
            gets_out,
            "{name}"
        );
        yard.tick(20);
        assert_eq!(yard.sim.terrain.is_closed_door(door), is_door_left, "{name}");
    }
}

#[test]
fn a_preferred_floor_is_worth_a_detour() {
    let mut yard = Yard::new();
    yard.fill([0, 63, 2], [12, 63, 2], BlockState::COBBLESTONE);
    let (id, mut farthest) = (yard.summon("pedant", START), 0.0_f64);
    yard.journey(id, START + DVec3::X * 12.0, |mob| farthest = farthest.max(mob.position().z));
    assert!(farthest > 2.0, "{farthest}");
}

#[test]
fn a_climber_goes_up_a_wall() {
    let mut yard = Yard::new();
    yard.fill([4, 64, -3], [7, 70, 3], BlockState::STONE);
    yard.assert_reaches("climber", START, DVec3::new(5.5, 71.0, 0.5));
}

#[test]
fn a_ladder_takes_up_only_those_who_can_climb() {
    for (name, climbs) in [("walker", true), ("stout", false)] {
        let mut yard = Yard::new();
        yard.fill([2, 64, -3], [5, 69, 3], BlockState::STONE);
        yard.fill([1, 64, 0], [1, 69, 0], BlockState::VINE);
        let id = yard.summon(name, START);
        yard.live().navigator(id).unwrap().move_toward(DVec3::new(4.5, 70.0, 0.5), 1.0);
        yard.tick(100);
        assert_eq!(yard.get(id).position().y == 70.0, climbs, "{name}");
    }
}

#[test]
fn swimmers_and_fliers_find_a_window_in_a_wall() {
    let kinds =
        [("fish", true), ("porpoise", true), ("newt", true), ("bird", false), ("hoverer", false)];
    for (name, is_wet) in kinds {
        let mut yard = Yard::new();
        let medium = if is_wet { BlockState::WATER } else { BlockState::AIR };
        yard.fill([-2, 63, -4], [10, 72, 4], BlockState::GLASS);
        yard.fill([-1, 64, -3], [9, 71, 3], medium);
        yard.fill([4, 64, -3], [4, 71, 3], BlockState::GLASS);
        yard.fill([4, 69, 2], [4, 69, 2], medium);
        yard.assert_reaches(name, START, DVec3::new(8.5, 66.0, -1.5));
    }
}

#[test]
fn an_amphibian_crosses_from_land_to_the_bottom_of_a_pool_and_back() {
    let mut yard = Yard::new();
    yard.fill([3, 59, -3], [9, 63, 3], BlockState::WATER);
    let id = yard.assert_reaches("newt", START, DVec3::new(7.5, 59.0, 0.5));
    assert_eq!(yard.journey(id, START, |_| {}), Progress::Arrived);
}

#[test]
fn a_glider_turns_and_climbs_to_a_point() {
    Yard::new().assert_reaches("glider", START + DVec3::Y * 10.0, DVec3::new(-20.0, 85.0, 12.0));
}

#[test]
fn what_floats_comes_up_and_the_rest_sinks() {
    let mut yard = Yard::new();
    yard.fill([-3, 56, -3], [3, 63, 3], BlockState::WATER);
    let [cork, walker] = [("cork", -1.5), ("walker", 2.5)]
        .map(|(name, x)| yard.summon(name, DVec3::new(x, 60.0, 0.5)));
    yard.tick(300);
    assert!(yard.get(cork).position().y > 63.0);
    assert_eq!(yard.get(walker).position().y, 56.0);
}

#[test]
fn friction_decides_how_far_a_body_slides() {
    let slide = |name, floor| {
        let mut yard = Yard::new();
        yard.fill([-1, 63, -1], [20, 63, 1], floor);
        let id = yard.summon(name, START);
        yard.tick(5);
        yard.live().push(id, Vec3::X * 0.5);
        yard.tick(100);
        yard.get(id).position().x - START.x
    };
    let usual = slide("walker", BlockState::STONE);
    assert!((usual - 1.1).abs() < 0.02, "{usual}");
    assert!(slide("walker", BlockState::ICE) > usual * 3.0);
    assert!(slide("puck", BlockState::STONE) > usual * 2.0);
    assert!(slide("old_puck", BlockState::STONE) < usual);
}

#[test]
fn a_resting_body_falls_when_its_floor_goes() {
    let mut yard = Yard::new();
    let id = yard.summon("walker", START);
    yard.tick(50);
    yard.fill([0, 61, 0], [0, 63, 0], BlockState::AIR);
    yard.tick(30);
    assert_eq!((yard.get(id).position().y, yard.get(id).health), (61.0, 20.0));
}

#[test]
fn the_void_kills() {
    let mut yard = Yard::new();
    let id = yard.summon("walker", START.with_y(-80.0));
    yard.tick(150);
    assert!(yard.sim.entity(id).is_none());
}

#[test]
fn riders_follow_their_seats_and_cannot_form_a_ring() {
    let mut yard = Yard::new();
    let [mount, second, rider, third] =
        ["mount", "mount", "walker", "walker"].map(|name| yard.summon(name, START));
    assert!(yard.live().mount(second, mount) && yard.live().mount(rider, mount));
    assert!(!yard.live().mount(third, mount), "both seats are taken");
    assert!(!yard.live().mount(mount, second));
    // The rider in the first seat steers.
    assert_eq!(yard.journey(second, START + DVec3::X * 12.0, |_| {}), Progress::Arrived);
    let offset = yard.get(rider).position() - yard.get(mount).position();
    assert!(offset.abs_diff_eq(DVec3::new(-0.5, 1.2, 0.0), 0.05), "{offset}");
    yard.live().kill(mount);
    yard.tick(20);
    assert!(yard.get(rider).is(Status::ON_GROUND));
}

#[test]
fn a_crowd_moves_the_same_whatever_is_cached_and_on_any_threads() {
    let run = |threads, drops_caches| {
        let (mut yard, rng) = (Yard::with_threads(threads), Rng::new(7));
        yard.roughen(&rng);
        let anywhere =
            |y| DVec3::new(rng.between(-20.0, 20.0).into(), y, rng.between(-20.0, 20.0).into());
        let crowd: Vec<_> = WALKERS
            .iter()
            .cycle()
            .take(300)
            .map(|name| yard.summon(name, anywhere(66.0)))
            .collect();
        for tick in 0..150 {
            let sent = if tick == 15 { &crowd[..150] } else { &crowd[tick * 2..][..1] };
            sent.iter().for_each(|&id| yard.send(id, anywhere(64.0)));
            yard.live().set_block(anywhere(63.5).floor().as_ivec3(), BlockState::AIR);
            yard.tick(1);
            if drops_caches {
                yard.sim.drop_caches();
            }
        }
        crowd.iter().map(|&id| (yard.get(id).position(), yard.get(id).status)).collect::<Vec<_>>()
    };
    assert!(run(1, false) == run(2, true));
}
