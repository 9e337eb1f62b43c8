//! Saving, hashing and loading a whole simulation.

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::file::seal;
use super::herd::Herd;
use super::pipeline::pipe;
use super::{LoadReport, Save, SaveError, SavedHerd, record};
use crate::prelude::*;
use crate::state::{Compound, Loading, Saving, Tag};

/// Lists the fields of [`Simulation`] that are saved beside the entities, each under its key.
macro_rules! globals {
    ($($key:literal => $($field:ident).+,)*) => {
        fn write_globals(sim: &Simulation, out: &mut Compound, cx: &Saving) {
            $(out.put($key, &sim.$($field).+, cx);)*
        }

        fn read_globals(sim: &mut Simulation, head: &Tag, cx: &mut Loading<'_>) -> Result<(), SaveError> {
            $(sim.$($field).+ = head.field($key, cx)?;)*
            Ok(())
        }
    };
}

// Whatever outlives a tick and can change a result belongs here.
globals! {
    "RandomSeed" => config.seed,
    "Shard" => config.shard,
    "IdsUsed" => ids_used,
    "Rng" => rng,
    "Spawner" => spawner,
    "ScheduledFunctions" => scheduled,
    "Environment" => scene.env,
    "Villages" => scene.villages,
    "Nests" => scene.nests,
    "Jukeboxes" => scene.jukeboxes,
    "BodyMargin" => scene.entities.half_width,
    "LooseBlocks" => scene.terrain.loose,
    "BlastWork" => scratch.blast_work,
}

impl Simulation {
    /// Everything that decides what happens next, with `host_data` beside it; pass `&()` for none.
    /// Blocks are the host's to save. Outputs that have not been taken are left out.
    pub fn save(&self, host_data: &impl State) -> Vec<u8> {
        self.write(host_data, false)
    }

    /// A hash of all that [`Simulation::save`] holds, other than which packs were in use. It is the
    /// same on any number of threads, and before and after a save is loaded.
    pub fn state_hash(&self, host_data: &impl State) -> u64 {
        xxh3_64(&self.write(host_data, true))
    }

    /// The simulation that was saved, in a world that must have its blocks back already. The
    /// save's seed and shard replace those of `config`.
    pub fn load(
        registry: &'static Registry,
        config: Config,
        save: &Save<'_>,
        world: &mut dyn World,
    ) -> Result<(Self, LoadReport), SaveError> {
        let (mut sim, head, cx) =
            (Self::new(registry, config), &save.head, &mut Loading::new(registry));
        let now: Option<u32> = head.field("currentTick", cx)?;
        cx.now = Tick(now.ok_or(SaveError::OtherContents("a whole simulation"))?).max(Tick::START);
        sim.scene.now = cx.now;
        read_globals(&mut sim, head, cx)?;
        sim.scene.scores = head.field("Scoreboard", cx)?;
        for region in head.field::<Vec<_>>("ChangedBlocks", cx)? {
            sim.scene.terrain.record_change(region);
        }
        let (_, report) = sim.live(world).admit(save, &FxHashMap::default())?;
        Ok((sim, report))
    }

    /// A file. One for a hash has only the hash of each herd, so that no crowd is held twice.
    fn write(&self, host_data: &impl State, is_for_hash: bool) -> Vec<u8> {
        let cx = &Saving { now: self.now(), is_for_hash, ..Saving::new(self.registry) };
        let all = self.entities.all();
        let present = (0..all.len()).filter(|&slot| !all[slot].is(Status::REMOVED));
        let mut queue = self.queue.clone();
        queue.sort_by_key(|queued| queued.entity);
        let record = |slot: usize| {
            let id = all[slot].id;
            let pending = &queue[queue.partition_point(|it| it.entity < id)
                ..queue.partition_point(|it| it.entity <= id)];
            record::write(&all[slot], &self.minds[slot], pending, cx)
        };
        let write = |herd: &Herd| match herd.write(all, record, cx) {
            bytes if is_for_hash => xxh3_64(&bytes).to_le_bytes().into(),
            bytes => bytes,
        };
        pipe(self.pool.as_deref(), &Herd::gather(all, present, cx), write, |herds| {
            let set_aside = self.set_aside.iter().map(SavedHerd::write);
            seal(self.head(host_data, cx), herds.chain(set_aside))
        })
    }

    /// What belongs to no entity.
    fn head(&self, host_data: &impl State, cx: &Saving) -> Compound {
        // A new field stops this from compiling: list it in `globals!` unless it is a cache, then here.
        let Self {
            scene,
            minds: _,
            queue: _,
            scheduled: _,
            rng: _,
            ids_used: _,
            set_aside: _,
            spawner: _,
            config: _,
            outputs: _,
            loadouts: _,
            scratch: _,
            pool: _,
        } = self;
        let Scene {
            registry: _,
            entities: _,
            terrain: _,
            env: _,
            villages: _,
            nests: _,
            jukeboxes: _,
            scores: _,
            now: _,
            is_traced: _,
        } = scene;

        let mut head = Compound::default();
        head.put("currentTick", &self.now().0, cx);
        write_globals(self, &mut head, cx);
        let mut scores = self.scores.clone();
        self.scratch.removed.iter().for_each(|&id| scores.forget(id));
        head.put("Scoreboard", &scores, cx);
        head.put("ChangedBlocks", &self.terrain.changes(), cx);
        head.put("Host", host_data, &Saving::new(self.registry));
        head
    }
}
