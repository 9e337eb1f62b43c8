//! How events are decided and applied.

use mobkiln::sandbox::Sandbox;
use mobkiln_runtime::Config;
use mobkiln_runtime::baked::{MAX_TRIGGER_DEPTH, MAX_TRIGGERS_PER_EVENT};
use mobkiln_runtime::components::{FireImmune, Variant};
use mobkiln_runtime::prelude::*;
use mobkiln_tests::event_rules::{REGISTRY, entities, event};

/// One entity in an empty world.
pub struct Stage {
    pub sim: Simulation,
    pub world: Sandbox,
    pub me: EntityId,
}

impl Stage {
    pub const SPOT: DVec3 = DVec3::new(0.5, 64.0, 0.5);

    pub fn new(registry: &'static Registry, spawn: Spawn, seed: u64) -> Self {
        let mut sim = Simulation::new(registry, Config { seed, ..Config::default() });
        let mut world = Sandbox::new(registry);
        let me = sim.live(&mut world).spawn(spawn).unwrap();
        Self { sim, world, me }
    }

    fn lamp() -> Self {
        Self::new(&REGISTRY, Spawn::new(entities::TEST_LAMP, Self::SPOT), 0)
    }

    pub fn live(&mut self) -> Live<'_> {
        self.sim.live(&mut self.world)
    }

    pub fn entity(&self) -> &Entity {
        self.sim.entity(self.me).unwrap()
    }

    pub fn spawn_twin(&mut self) -> EntityId {
        let spawn = Spawn::new(self.entity().def().id, Self::SPOT + DVec3::X * 5.0);
        self.live().spawn(spawn).unwrap()
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.sim.tick(&mut self.world));
        self
    }

    /// Sends events within one tick, and lets them apply.
    pub fn run(&mut self, events: &[EventId]) -> &mut Self {
        let me = self.me;
        events.iter().for_each(|&event| self.live().fire(me, event));
        self.wait(1)
    }

    pub fn groups(&self) -> Vec<&'static str> {
        let entity = self.entity();
        let mut names: Vec<_> =
            entity.loadout.groups().iter().map(|&it| entity.def().group(it).name).collect();
        names.sort_unstable();
        names
    }

    pub fn properties(&self) -> Vec<String> {
        self.entity().properties.iter().map(|(_, value)| value.text(self.sim.registry)).collect()
    }

    fn sounds(&mut self) -> Vec<&'static str> {
        let sound =
            |output| if let Output::Sound { sound, .. } = output { Some(sound) } else { None };
        self.sim.outputs().filter_map(sound).collect()
    }
}

#[test]
fn the_spawn_event_applies_at_once_and_a_named_one_replaces_it() {
    assert_eq!(Stage::lamp().groups(), ["born"]);
    let named = Spawn { event: Some(event::RED), ..Spawn::new(entities::TEST_LAMP, Stage::SPOT) };
    assert_eq!(Stage::new(&REGISTRY, named, 0).groups(), ["red"]);
}

#[test]
fn changes_wait_for_the_next_tick() {
    let mut stage = Stage::lamp();
    let me = stage.me;
    stage.live().fire(me, event::RED);
    assert_eq!(stage.groups(), ["born"]);
    assert_eq!(stage.wait(1).groups(), ["born", "red"]);
}

#[test]
fn events_of_one_tick_see_the_old_state() {
    assert_eq!(Stage::lamp().run(&[event::COUNT, event::COUNT]).properties()[0], "1");
    assert_eq!(Stage::lamp().run(&[event::COUNT]).run(&[event::COUNT]).properties()[0], "2");
    assert_eq!(Stage::lamp().run(&[event::OLD_STATE]).groups(), ["blue", "born", "small"]);
}

#[test]
fn remove_precedes_add_within_a_node_but_not_across_nodes() {
    assert_eq!(Stage::lamp().run(&[event::ADD_AND_REMOVE]).groups(), ["born", "red"]);
    assert_eq!(Stage::lamp().run(&[event::ADD_THEN_REMOVE]).groups(), ["born"]);
}

#[test]
fn later_groups_of_one_add_win() {
    assert_eq!(Stage::lamp().run(&[event::BLUE_THEN_RED]).entity().variant, 1);
}

#[test]
fn removing_a_group_deletes_its_components_but_keeps_stored_numbers() {
    let mut stage = Stage::lamp();
    stage.run(&[event::BLUE_THEN_RED]).run(&[event::UNRED]);
    assert_eq!(stage.groups(), ["blue", "born"]);
    assert_eq!((stage.entity().has::<Variant>(), stage.entity().variant), (false, 1));
}

#[test]
fn removing_an_inactive_group_strips_a_base_component() {
    assert!(Stage::lamp().entity().has::<FireImmune>());
    assert!(!Stage::lamp().run(&[event::STRIP]).entity().has::<FireImmune>());
}

#[test]
fn the_collision_box_falls_back_to_the_base() {
    let mut stage = Stage::lamp();
    assert_eq!(stage.run(&[event::SHRINK]).entity().body.size, Vec2::splat(0.5));
    assert_eq!(stage.run(&[event::GROW]).entity().body.size, Vec2::ONE);
}

#[test]
fn adding_an_active_group_restarts_its_timer() {
    let mut stage = Stage::lamp();
    stage.run(&[event::LIGHT_FUSE]).wait(7).run(&[event::LIGHT_FUSE]);
    assert_eq!(stage.wait(7).properties()[0], "0");
    assert_eq!(stage.wait(7).properties()[0], "1");
}

#[test]
fn properties_take_literals_and_clamped_expressions() {
    let mut stage = Stage::lamp();
    assert_eq!(stage.run(&[event::LITERALS]).properties(), ["7", "0.5", "true", "dim"]);
    assert_eq!(stage.run(&[event::EXPRESSIONS]).properties(), ["100", "0.25", "false", "bright"]);
}

#[test]
fn first_valid_runs_only_the_first_child_that_passes() {
    let mut stage = Stage::lamp();
    assert_eq!(stage.run(&[event::FIRST]).entity().variant, 2);
    assert_eq!(stage.run(&[event::SHRINK]).run(&[event::FIRST]).entity().variant, 1);
    assert_eq!(stage.properties()[0], "0");
}

#[test]
fn randomize_draws_by_weight_among_the_children_that_pass() {
    for event in [event::DRAW, event::FRACTIONS] {
        let mut stage = Stage::lamp();
        let red = (0..2000).filter(|_| stage.run(&[event]).entity().variant == 1).count();
        assert!((1430..1570).contains(&red), "{red}");
        assert_eq!(stage.properties()[0], "0");
    }
}

#[test]
fn root_filters_count_only_from_format_1_19_20() {
    assert_eq!(Stage::lamp().run(&[event::ONLY_IF_SMALL]).groups(), ["born"]);
    let mut relic = Stage::new(&REGISTRY, Spawn::new(entities::TEST_RELIC, Stage::SPOT), 0);
    assert_eq!(relic.run(&[event::ONLY_IF_SMALL]).groups(), ["red"]);
}

#[test]
fn missing_groups_and_events_are_skipped() {
    let mut relic = Stage::new(&REGISTRY, Spawn::new(entities::TEST_RELIC, Stage::SPOT), 0);
    assert_eq!(relic.run(&[event::BLUE, event::DANGLING]).groups(), ["red"]);
}

#[test]
fn mixed_keys_run_actions_then_the_trigger_then_children() {
    assert_eq!(Stage::lamp().run(&[event::MIXED]).sounds(), ["first", "second", "third"]);
}

#[test]
fn trigger_cycles_end() {
    assert_eq!(Stage::lamp().run(&[event::LOOP]).sounds().len(), MAX_TRIGGER_DEPTH as usize);
    assert_eq!(Stage::lamp().run(&[event::FORK]).sounds().len(), MAX_TRIGGERS_PER_EVENT as usize);
}

#[test]
fn triggers_and_commands_reach_other_subjects() {
    let mut stage = Stage::lamp();
    let (me, other) = (stage.me, stage.spawn_twin());
    for event in [event::PAINT_OTHER, event::PROMPT, event::SPEAK] {
        stage.live().fire_on(me, event, Subject::This, &Occasion::with(other));
    }
    stage.wait(1);
    assert_eq!((stage.entity().variant, stage.sim.entity(other).unwrap().variant), (0, 1));
    let command = |output| {
        if let Output::Command(command) = output {
            Some(format!("{:?} {}", command.sender?, command.text[0]))
        } else {
            None
        }
    };
    let commands: Vec<_> = stage.sim.outputs().filter_map(command).collect();
    assert_eq!(
        commands,
        [format!("{other:?} me"), format!("{me:?} a // b"), format!("{me:?} \"c\"")]
    );
}

#[test]
fn a_command_does_not_run_once_its_entity_is_gone() {
    let mut stage = Stage::lamp();
    let me = stage.me;
    stage.live().fire(me, event::SPEAK);
    stage.live().remove(me, Removal::Died);
    assert!(!stage.wait(1).sim.outputs().any(|output| matches!(output, Output::Command(_))));
}

#[test]
fn actions_act() {
    let mut stage = Stage::lamp();
    let (me, other) = (stage.me, stage.spawn_twin());
    stage.live().replace_item(me, Slot::MainHand.into(), ItemStack::new(ItemId::STICK, 1));
    stage.live().set_target(me, Some(other));
    stage.live().set_velocity(me, Vec3::X);
    let lamp = stage.run(&[event::SETTLE]).entity();
    assert_eq!((lamp.extra.home, lamp.target), (Some(IVec3::new(0, 64, 0)), None));
    assert_eq!((lamp.position(), lamp.held().is_empty()), (Stage::SPOT, true));
    let is_from_an_action = |output: &Output| {
        matches!(
            output,
            Output::Spawned { kind: EntityTypeId::ITEM, .. }
                | Output::Particle { particle: "spark", .. }
                | Output::Vibration { vibration: Vibration::EntityAct, .. }
                | Output::BlockEvent { event: "ring", .. }
        )
    };
    assert_eq!(stage.sim.outputs().filter(is_from_an_action).count(), 4);
}
