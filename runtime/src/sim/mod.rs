//! The simulation: its state, its tick, and the contexts that kinds and hosts work through.

mod audit;
mod config;
mod environment;
mod filter_cx;
mod intents;
mod live;
mod mob_cx;
mod output;
mod packing;
mod scene;
mod spawn;
mod surroundings;
mod tick;
mod trimming;

use std::sync::Arc;

pub use audit::{Audit, Inconsistency};
pub use config::Config;
pub use environment::{Dimension, Environment, GameRules, Weather};
pub use filter_cx::FilterCx;
pub(crate) use intents::Intents;
pub use live::Live;
pub use mob_cx::MobCx;
pub use output::{Output, ParticleStyle, Removal};
pub use scene::Scene;
pub use spawn::{Spawn, SpawnCause, SpawnError};
pub(crate) use tick::MoveCx;

use crate::entity::LoadoutCache;
use crate::kinds::{Schedule, Stored};
use crate::prelude::*;
use crate::spawning::Census;

/// The mobs of one dimension. Simulations share nothing, so a host can run any number of them.
///
/// It dereferences to its [`Scene`] for reading. To change it, join it with the host's world
/// through [`Simulation::live`].
// A field that outlives a tick, here or in `Scene`, also needs a line in `save::whole`.
#[derive(Debug)]
pub struct Simulation {
    pub(crate) scene: Scene,
    /// By the same slots as the scene's entities.
    pub(crate) minds: Vec<Mind>,
    /// What events have decided since the last tick began.
    pub(crate) queue: Vec<Queued>,
    /// The calls that `schedule` has put off, soonest first.
    pub(crate) scheduled: std::collections::VecDeque<crate::commands::Scheduled>,
    /// For draws that belong to no entity.
    pub(crate) rng: Rng,
    /// How many entity ids have been given out.
    pub(crate) ids_used: u64,
    /// Saved entities that these packs cannot run.
    pub(crate) set_aside: Vec<crate::save::SavedHerd>,
    pub(crate) spawner: crate::spawning::Spawner,
    pub(crate) config: Config,
    pub(crate) outputs: Vec<Output>,
    pub(crate) loadouts: LoadoutCache,
    pub(crate) scratch: Scratch,
    pub(crate) pool: Option<Arc<rayon::ThreadPool>>,
}

/// What only an entity's own goals and components need.
#[derive(Debug, State)]
#[repr(C)] // What is read on every tick lies together.
pub(crate) struct Mind {
    pub nav: Navigator,
    /// The last tick in which it ran, while its column is not loaded.
    pub stopped_at: Option<Tick>,
    pub rng: Rng,
    #[state(skip)]
    pub schedule: Schedule,
}

/// Buffers that are kept between ticks only to save allocating them.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pub due: Vec<(usize, Queued)>,
    /// Intents recorded outside the parallel phases.
    pub deferred: Intents,
    pub removed: Vec<EntityId>,
    /// How many spawns, deaths or blows are nested at this moment.
    pub depth: u32,
    /// How many deeds the trait rule that is firing has led to.
    pub trait_deeds: u32,
    /// Whether any entity may be stopped.
    pub any_stopped: bool,
    pub searches: crate::path::SearchQueue,
    pub blast_work: BlastWork,
    pub open_piles: OpenPiles,
    pub census: Census,
    pub commands: crate::commands::CommandWork,
    pub cast: crate::animation::Cast,
    gathered: Intents,
    batches: Vec<tick::Batch>,
    packing: packing::Packing,
}

impl Simulation {
    /// The bytes that each entity takes in the simulation's lists. Its name, properties, gear and
    /// rarer state are on the heap besides.
    #[doc(hidden)]
    pub const BYTES_PER_ENTITY: usize = size_of::<(Entity, Mind, crate::entity::Link, u32)>();

    /// An empty simulation of the entities in `registry`.
    pub fn new(registry: &'static Registry, config: Config) -> Self {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(config.threads);
        Self {
            scene: Scene::new(registry, config.trace),
            minds: Vec::new(),
            queue: Vec::new(),
            scheduled: Default::default(),
            rng: Rng::new(config.seed),
            ids_used: 0,
            set_aside: Vec::new(),
            outputs: Vec::new(),
            loadouts: LoadoutCache::new(config.without.clone()),
            spawner: Default::default(),
            scratch: Scratch {
                census: Census::new(registry, config.spawning.quotas),
                ..Scratch::default()
            },
            // Results are the same on any number of threads, so going without is only slower.
            pool: (config.threads > 1).then(|| pool.build().ok().map(Arc::new)).flatten(),
            config,
        }
    }

    /// Joins the simulation with the host's world, to change it.
    pub fn live<'a>(&'a mut self, world: &'a mut dyn World) -> Live<'a> {
        Live { sim: self, world }
    }

    /// Runs one tick, a twentieth of a second.
    pub fn tick(&mut self, world: &mut dyn World) {
        self.live(world).run_tick();
    }

    /// Takes what has happened since the last call, in order.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// The time, weather, difficulty and game rules, to change them.
    pub fn env_mut(&mut self) -> &mut Environment {
        &mut self.scene.env
    }

    /// How it was set up.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The goals that an entity is running.
    pub fn running_goals(&self, id: EntityId) -> impl Iterator<Item = &'static GoalUse> {
        let slot = self.entities.slot(id).into_iter();
        slot.flat_map(|slot| self.minds[slot].schedule.running(&self.entities.all()[slot].loadout))
    }

    /// The points that an entity means to pass on its way, nearest first; none unless it is moving.
    pub fn way_ahead(&self, id: EntityId) -> impl Iterator<Item = DVec3> {
        let slot = self.entities.slot(id).into_iter();
        slot.flat_map(|slot| self.minds[slot].nav.way_ahead(&self.entities.all()[slot]))
    }

    /// An entity's random stream; the world's if there is no such entity.
    #[inline]
    pub fn rng(&self, id: EntityId) -> &Rng {
        self.entities.slot(id).map_or(&self.rng, |slot| &self.minds[slot].rng)
    }

    /// The state of an entity's ticking component.
    pub(crate) fn state<T: Stored>(&self, id: EntityId) -> Option<&T::State> {
        self.minds[self.entities.slot(id)?].schedule.states.iter().find_map(T::state)
    }

    /// Forgets everything that is only kept for speed. Results do not change.
    pub fn drop_caches(&mut self) {
        self.loadouts.clear();
        self.scene.terrain.drop_caches();
        // The order of storage must not matter either, so it is turned around.
        let count = self.minds.len();
        (0..count / 2).for_each(|slot| self.swap_slots(slot, count - 1 - slot));
        self.scene.entities.reindex_all();
        self.scratch.packing = Default::default();
        self.scratch.cast.wake_all();
        self.minds.iter_mut().for_each(|mind| mind.schedule.end_lull());
        self.scene.entities.all_mut().iter_mut().for_each(|entity| entity.body.wake());
    }
}

impl std::ops::Deref for Simulation {
    type Target = Scene;

    #[inline]
    fn deref(&self) -> &Scene {
        &self.scene
    }
}
