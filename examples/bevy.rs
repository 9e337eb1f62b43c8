//! A host built on `bevy_ecs`. The simulation is a resource, and each mob has an ECS entity.

use std::collections::HashMap;
use std::ops::Range;

use bevy_ecs::prelude::*;
use mobkiln_runtime::sync::ClientSync;
use mobkiln_runtime::world::{Light, Section, SectionGrid};
use mobkiln_runtime::{
    BiomeId, BlockState, Config, DVec3, EntityId, IVec3, Output, Simulation, Spawn,
};

mobkiln_runtime::include_packs!(mod packs);

/// Stone up to y = 63, except in the sections that were changed.
#[derive(Resource, Default)]
struct Blocks(HashMap<IVec3, SectionGrid<BlockState>>);

impl Blocks {
    fn grid(&mut self, at: IVec3) -> &mut SectionGrid<BlockState> {
        let block = if at.y < 4 { BlockState::STONE } else { BlockState::AIR };
        self.0.entry(at).or_insert_with(|| SectionGrid::uniform(block))
    }
}

impl mobkiln_runtime::World for Blocks {
    fn heights(&self) -> Range<i32> {
        0..128
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        let empty = Section::uniform(BlockState::AIR, Light::SKY, BiomeId::PLAINS);
        Some(Section { blocks: self.grid(at).clone(), ..empty })
    }

    fn set_block(&mut self, pos: IVec3, state: BlockState) {
        self.grid(pos >> 4).set(pos, state);
    }
}

#[derive(Component)]
struct Mob(EntityId);

#[derive(Component)]
struct Position(DVec3);

#[derive(Default)]
struct Mirrors {
    sync: ClientSync,
    entities: HashMap<EntityId, Entity>,
}

fn tick_mobs(mut sim: NonSendMut<Simulation>, mut blocks: ResMut<Blocks>) {
    sim.tick(&mut *blocks);
    for output in sim.outputs() {
        if let Output::Died { entity, damage } = output {
            println!("{entity:?} died of {:?}", damage.cause);
        }
    }
}

fn mirror_mobs(
    mut commands: Commands,
    mut sim: NonSendMut<Simulation>,
    mut mirrors: Local<Mirrors>,
) {
    let Mirrors { sync, entities } = &mut *mirrors;
    sync.collect(&mut sim);
    for update in sync.updates() {
        if let Some(actor) = sync.actor(update.entity) {
            let mirror =
                entities.entry(actor.id).or_insert_with(|| commands.spawn(Mob(actor.id)).id());
            commands.entity(*mirror).insert(Position(actor.pose.position));
        } else if let Some(mirror) = entities.remove(&update.entity) {
            commands.entity(mirror).despawn();
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut sim, mut blocks) =
        (Simulation::new(&packs::REGISTRY, Config::default()), Blocks::default());
    // The last one is dropped from too high.
    for (x, y) in [(0.5, 64.0), (4.5, 66.0), (8.5, 120.0)] {
        sim.live(&mut blocks)
            .spawn(Spawn::new(packs::entities::FARM_GOAT, DVec3::new(x, y, 0.5)))?;
    }
    let mut world = World::new();
    world.insert_non_send(sim);
    world.insert_resource(blocks);
    let mut schedule = Schedule::default();
    schedule.add_systems((tick_mobs, mirror_mobs).chain());
    (0..200).for_each(|_| schedule.run(&mut world));

    let mut mobs = world.query::<(&Mob, &Position)>();
    let sim = world.non_send::<Simulation>();
    assert_eq!(mobs.iter(&world).count(), sim.entities.iter().count());
    for (Mob(id), Position(position)) in mobs.iter(&world) {
        let entity = sim.entity(*id).ok_or("a mirror outlived its mob")?;
        assert_eq!(*position, entity.position());
        println!("{} at {position:.1}", entity.def().identifier);
    }
    Ok(())
}
