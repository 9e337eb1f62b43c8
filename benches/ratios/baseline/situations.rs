//! Every entity of a registry in random states, meeting others on random occasions.

use mobkiln_runtime::baked::filters::Test;
use mobkiln_runtime::baked::*;
use mobkiln_runtime::world::{Light, Section};
use mobkiln_runtime::{Config, Dimension, Environment, GameRules, Weather, World};

/// Entities stand within this many blocks of the origin.
const SPREAD_BLOCKS: f32 = 24.0;

pub struct Situations {
    sim: Simulation,
    rng: Rng,
    /// By entity type, its individuals, each with an occasion.
    cast: Vec<Vec<(EntityId, Occasion)>>,
}

/// Ground with a biome and a light level that change from column to column.
struct Patchwork {
    biomes: u32,
    seed: u64,
}

impl World for Patchwork {
    fn heights(&self) -> std::ops::Range<i32> {
        48..80
    }

    fn section(&mut self, at: IVec3) -> Option<Section> {
        let rng = Rng::new(self.seed ^ at.x as u64 ^ (at.z as u64) << 32);
        let block = if at.y < 4 { BlockState::STONE } else { BlockState::AIR };
        let light = if rng.chance(0.7) { Light::SKY } else { Light::new(0, rng.below(16) as u8) };
        Some(Section::uniform(block, light, BiomeId(rng.below(self.biomes) as u16)))
    }

    fn set_block(&mut self, _: IVec3, _: BlockState) {}
}

impl Situations {
    /// A world with `individuals` of each type of entity.
    pub fn new(registry: &'static Registry, seed: u64, individuals: usize) -> Self {
        let rng = Rng::new(seed);
        let mut sim = Simulation::new(registry, Config { seed, ..Config::default() });
        stir_environment(sim.env_mut(), &rng);
        let mut world = Patchwork { biomes: registry.biomes.defs.len() as u32, seed };
        let mut live = sim.live(&mut world);
        let mut create = |def: &EntityDef| {
            let [x, z] = [(); 2].map(|()| f64::from(rng.between(-SPREAD_BLOCKS, SPREAD_BLOCKS)));
            let position = DVec3::new(x, 64.0, z);
            let event = rng.pick(def.events).filter(|_| rng.chance(0.5)).map(|event| event.id);
            match def.id {
                EntityTypeId::PLAYER => {
                    live.add_player(rng.below(u32::MAX).into(), "Alex", position).ok()
                }
                _ => live.spawn(Spawn { event, ..Spawn::new(def.id, position) }).ok(),
            }
        };
        let mut ids: Vec<Vec<_>> = registry
            .entities
            .iter()
            .map(|def| (0..individuals).filter_map(|_| create(def)).collect())
            .collect();
        ids.iter_mut().for_each(|ids| ids.retain(|&id| live.entity(id).is_some()));

        let (everyone, players) = (ids.concat(), &ids[EntityTypeId::PLAYER.index()]);
        let someone = |chance| {
            let crowd = if rng.chance(0.4) { players } else { &everyone };
            rng.pick(crowd).copied().filter(|_| rng.chance(chance))
        };
        let tests = tests_in(registry);
        for &id in &everyone {
            stir_gear(&mut live, id, &tests, &rng);
            stir_entity(&mut live[id], &rng, &someone);
            if let Some(Test::HasTag(tag)) = rng.pick(&tests) {
                live.add_tag(id, tag);
            }
        }
        let occasion = || Occasion {
            other: someone(0.9),
            parent: someone(0.1),
            baby: someone(0.1),
            block: rng.chance(0.3).then(|| IVec3::new(0, rng.int_between(63, 64), 0)),
            damage: rng.chance(0.3).then(|| {
                let cause = [DamageCause::EntityAttack, DamageCause::Fire][rng.below(2) as usize];
                Damage::new(rng.between(0.0, 30.0), cause).by(someone(0.7))
            }),
            ..Occasion::ALONE
        };
        let cast = ids.iter().map(|ids| ids.iter().map(|&id| (id, occasion())).collect()).collect();
        Self { sim, rng, cast }
    }

    pub fn registry(&self) -> &'static Registry {
        self.sim.registry
    }

    fn views(&self, entity: EntityTypeId) -> impl Iterator<Item = (EntityId, FilterCx<'_>)> {
        self.cast[entity.index()].iter().filter_map(|(id, occasion)| {
            Some((*id, FilterCx::on(&self.sim, self.sim.entities.get(*id)?, &self.rng, occasion)))
        })
    }

    /// Each type of entity, with what its individuals see.
    pub fn by_entity(&self) -> Vec<(&'static EntityDef, Vec<(EntityId, FilterCx<'_>)>)> {
        self.registry().entities.iter().map(|&def| (def, self.views(def.id).collect())).collect()
    }

    /// Each file's filters, with what its entity's individuals see; players stand in for a file
    /// that defines no entity.
    pub fn by_file(&self) -> Vec<(&'static FileFilters, Vec<FilterCx<'_>>)> {
        let registry = self.registry();
        let views = |file: &FileFilters| {
            let def = registry.entities.iter().find(|def| def.source == file.source);
            self.views(def.map_or(EntityTypeId::PLAYER, |def| def.id)).map(|it| it.1).collect()
        };
        registry.filters.iter().map(|&file| (file, views(file))).collect()
    }
}

/// Every test that the packs write, as a source of the names that matter to them.
fn tests_in(registry: &Registry) -> Vec<Test> {
    let mut nodes: Vec<_> = registry.filter_uses().map(|(_, used)| used.filter.outline()).collect();
    let mut tests = Vec::new();
    while let Some(node) = nodes.pop() {
        match node {
            FilterNode::Test { test, .. } => tests.push(*test),
            FilterNode::All(parts) | FilterNode::Any(parts) | FilterNode::NoneOf(parts) => {
                nodes.extend(*parts)
            }
            FilterNode::Present(_) => {}
        }
    }
    tests
}

fn stir_environment(env: &mut Environment, rng: &Rng) {
    use Difficulty::{Easy, Hard, Normal, Peaceful};
    env.time = rng.below_u64(8 * Environment::DAY_TICKS);
    env.weather = [Weather::Clear, Weather::Rain, Weather::Thunder][rng.below(3) as usize];
    env.difficulty = [Peaceful, Easy, Normal, Hard][rng.below(4) as usize];
    env.dimension = if rng.chance(0.8) { Dimension::Overworld } else { Dimension::Nether };
    env.rules = GameRules::from_bits_truncate(rng.next_u64() as u32);
}

fn stir_gear(live: &mut Live<'_>, id: EntityId, tests: &[Test], rng: &Rng) {
    for slot in Slot::ALL {
        let wanted = (0..8).find_map(|_| match rng.pick(tests)? {
            Test::HasEquipment(_, item) | Test::HasEquipmentTag(_, item) => rng.pick(item.ids),
            _ => None,
        });
        if let Some(&item) = wanted.filter(|_| slot == Slot::MainHand || rng.chance(0.2)) {
            live.replace_item(id, slot.into(), ItemStack::new(item, 1));
        }
    }
}

fn stir_entity(entity: &mut Entity, rng: &Rng, someone: &impl Fn(f32) -> Option<EntityId>) {
    let fixed = Status::ALIVE | Status::REMOVED | Status::PLAYER;
    entity.status = entity.status & fixed
        | (Status::from_bits_truncate(rng.next_u64() & rng.next_u64()) - fixed);
    entity.activity = Activity::from_bits_truncate(rng.next_u64() & rng.next_u64());
    entity.health = entity.max_health * rng.between(0.1, 1.5).min(1.0);
    [entity.variant, entity.mark_variant, entity.skin_id] = [(); 3].map(|()| rng.int_between(0, 5));
    entity.target = someone(0.4);
    if rng.chance(0.3) {
        (entity.extra.owner, entity.extra.vehicle) = (someone(0.5), someone(0.5));
        entity.extra.riders.extend(someone(0.5));
    }
    let declared = entity.def().properties;
    for (property, (_, value)) in declared.iter().zip(&mut entity.properties) {
        *value = property.values.nearest(rng.below(4) as f32);
    }
}
