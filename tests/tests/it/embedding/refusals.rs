//! What a host refuses does not happen, and nothing is lost by that.

use std::ops::Range;

use mobkiln::scenario::Session;
use mobkiln_runtime::commands::syntax::{Command, Cursor};
use mobkiln_runtime::commands::{BakedNames, Origin};
use mobkiln_runtime::world::Section;
use mobkiln_runtime::{
    Blast, BlockState, Damage, EntityId, EntityTypeId, IVec3, ItemId, ItemStack, Live, Registry,
    Spawn, World,
};
use mobkiln_tests::goals;
use mobkiln_tests::refusals::REGISTRY;

use super::GROUND;
use crate::sessions::{after, run};

/// Longer than a stage of any egg.
const STAGE_TICKS: u32 = 48_020;

#[derive(Default)]
struct Rules {
    refuses_damage: bool,
    /// How many more entities other than items may appear.
    spawns_left: Option<u32>,
    /// No block changes from this x on.
    protected_from_x: Option<i32>,
    has_nothing_ready: bool,
    sections_asked: u32,
}

/// A scenario's world, under rules.
struct Host {
    session: Session,
    rules: Rules,
}

struct Ruled<'a>(&'a mut dyn World, &'a mut Rules);

impl World for Ruled<'_> {
    fn heights(&self) -> Range<i32> {
        self.0.heights()
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        self.1.sections_asked += 1;
        self.0.section(at).filter(|_| !self.1.has_nothing_ready)
    }

    fn set_block(&mut self, pos: IVec3, state: BlockState) {
        self.0.set_block(pos, state);
    }

    fn allow_block_change(&mut self, pos: IVec3, _: BlockState, _: BlockState) -> bool {
        self.1.protected_from_x.is_none_or(|x| pos.x < x)
    }

    fn allow_spawn(&mut self, spawn: &Spawn) -> bool {
        let left = self.1.spawns_left.as_mut().filter(|_| spawn.entity != EntityTypeId::ITEM);
        left.is_none_or(|left| std::mem::replace(left, left.saturating_sub(1)) > 0)
    }

    fn allow_damage(&mut self, _: EntityId, _: &Damage) -> bool {
        !self.1.refuses_damage
    }

    fn container_size(&mut self, pos: IVec3) -> u16 {
        self.0.container_size(pos)
    }

    fn container_item(&mut self, pos: IVec3, slot: u16) -> ItemStack {
        self.0.container_item(pos, slot)
    }

    fn set_container_item(&mut self, pos: IVec3, slot: u16, stack: ItemStack) {
        self.0.set_container_item(pos, slot, stack);
    }
}

impl Host {
    #[track_caller]
    fn new(registry: &'static Registry, lines: &str, rules: Rules) -> Self {
        Self { session: after(registry, lines), rules }
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Live<'_>) -> T) -> T {
        change(&mut self.session.sim.live(&mut Ruled(&mut self.session.world, &mut self.rules)))
    }

    fn tick(&mut self, ticks: u32) {
        let mut world = Ruled(&mut self.session.world, &mut self.rules);
        (0..ticks).for_each(|_| self.session.sim.tick(&mut world));
    }

    #[track_caller]
    fn run(&mut self, lines: &str) {
        run(&mut self.session, lines);
    }

    fn first(&self, identifier: &str) -> EntityId {
        let kind = self.session.sim.registry.find_entity(identifier).unwrap().id;
        self.session.sim.entities.of_type(kind).next().unwrap().id
    }
}

fn no_spawns() -> Rules {
    Rules { spawns_left: Some(0), ..Rules::default() }
}

fn protected_from(x: i32) -> Rules {
    Rules { protected_from_x: Some(x), ..Rules::default() }
}

#[test]
fn prey_that_may_not_be_hurt_is_not_swallowed() {
    let rules = Rules { refuses_damage: true, ..Rules::default() };
    let mut host = Host::new(&REGISTRY, "summon test:toad 0 64 0\nsummon turtle 1 64 0", rules);
    let (toad, prey) = (host.first("test:toad"), host.first("minecraft:turtle"));
    for lines in ["expect @e[type=turtle] 1", "expect @e[type=turtle] 0"] {
        host.change(|live| live.set_target(toad, Some(prey)));
        host.tick(100);
        host.run(lines);
        host.rules = Rules::default();
    }
}

#[test]
fn frogspawn_waits_until_it_may_hatch() {
    for rules in [no_spawns(), protected_from(0)] {
        let mut host =
            Host::new(&REGISTRY, "setblock 0 63 0 water\nsetblock 0 64 0 frog_spawn", rules);
        host.tick(STAGE_TICKS / 4 + 20);
        host.run("testforblock 0 64 0 frog_spawn\nexpect @e 0");
        host.run("expect @e[type=tadpole] 2..5 within 12020\ntestforblock 0 64 0 air");
    }
}

#[test]
fn turtle_eggs_that_may_not_hatch_are_left() {
    let lines = r#"setblock 0 63 0 sand
        setblock 0 64 0 turtle_egg ["cracked_state"="max_cracked","turtle_egg_count"="three_egg"]"#;
    let mut host = Host::new(&REGISTRY, lines, Rules { spawns_left: Some(1), ..Rules::default() });
    host.tick(STAGE_TICKS);
    host.run(
        r#"expect @e[type=turtle] 1
        testforblock 0 64 0 turtle_egg ["turtle_egg_count"="two_egg"]"#,
    );
}

#[test]
fn a_transformation_waits_until_it_may_end() {
    let mut host = Host::new(&REGISTRY, "summon test:grub 0 64 0", no_spawns());
    host.tick(450);
    host.run("expect @e[type=test:grub] 1\nexpect @e[type=test:toad] 1 within 100");
}

#[test]
fn tnt_that_may_not_be_lit_is_dropped() {
    let mut host = Host::new(&REGISTRY, "setblock 1 64 0 tnt", no_spawns());
    host.change(|live| live.explode(&Blast::new(GROUND + 0.25, 2.0)));
    host.run("expect @e[type=tnt] 0\nexpect @e[item=tnt] 1");
}

#[test]
fn no_seed_is_spent_on_a_protected_composter() {
    let lines = "setblock -3 64 -2 bed [\"direction\"=0,\"head_piece_bit\"=true]
        setblock -3 64 -3 bed [\"direction\"=0,\"head_piece_bit\"=false]
        setblock 2 64 2 composter
        summon test:gardener 0 64 0
        replaceitem entity @e slot.inventory 0 wheat_seeds 64";
    let mut host = Host::new(&REGISTRY, lines, protected_from(2));
    host.tick(3000);
    host.run(
        "expect @e[hasitem={item=wheat_seeds,quantity=64}] 1
        expect @e[hasitem={item=wheat_seeds,quantity=..63}] 1 within 3000",
    );
}

#[test]
fn a_block_that_may_not_be_moved_stays_with_its_contents() {
    let lines = "setblock 0 64 0 glass\nsetblock 1 64 0 chest";
    let mut host = Host::new(&REGISTRY, lines, protected_from(6));
    let (chest, wheat) = (IVec3::new(1, 64, 0), ItemStack::new(ItemId::WHEAT, 9));
    let line = "clone 0 64 0 1 64 0 5 64 0 replace move";
    let command: Command = Cursor::new(line, &mut BakedNames(&REGISTRY)).whole().unwrap();
    host.change(|live| {
        live.stow_in_container(chest, wheat.clone());
        live.run_command(&command, &Origin::at(GROUND)).unwrap();
        assert_eq!(live.container_items(chest).next(), Some(wheat));
    });
    host.run("testforblock 0 64 0 air\ntestforblock 5 64 0 glass\ntestforblock 1 64 0 chest");
}

/// Nobody is left outside, so no block is needed.
fn hive_at_night() -> Host {
    let lines = "setblock 1 64 0 beehive
        time set midnight
        summon test:drone 0 64 0
        expect @e 0 within 200
        tick 700";
    Host::new(&goals::REGISTRY, lines, Rules::default())
}

#[test]
fn a_far_hive_is_left_alone_until_it_is_broken() {
    let (mut host, hive) = (hive_at_night(), IVec3::new(1, 64, 0));
    host.session.reload();
    host.tick(1000);
    assert_eq!((host.rules.sections_asked, host.session.sim.terrain.bytes()), (0, 0));
    host.session.world.set_block(hive, BlockState::AIR);
    host.session.sim.terrain_mut().block_changed(hive, BlockState::AIR);
    host.run("expect @e[type=test:drone] 1 within 20");
}

#[test]
fn a_hive_that_is_not_ready_is_seldom_asked_for() {
    let mut host = hive_at_night();
    host.session.reload();
    host.run("time set noon");
    host.rules.has_nothing_ready = true;
    host.tick(1000);
    assert_eq!(host.rules.sections_asked, 2);
    host.run("expect @e[type=test:drone] 1 within 620");
}

#[test]
fn clearing_leaves_nobody_in_a_hive() {
    let mut host = hive_at_night();
    host.change(|live| live.clear());
    host.run("setblock 1 64 0 air destroy\nexpect @e[type=test:drone] 0 for 40");
}
