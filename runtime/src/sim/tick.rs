//! One tick. Its two parallel passes are safe by construction: while mobs think, all entities are
//! read-only and each mob writes only its own mind; while they move, each writes only itself.

use rayon::prelude::*;

use super::{Intents, Mind};
use crate::entity::Link;
use crate::prelude::*;

/// How many entities a thread takes at a time.
const BATCH_ENTITIES: usize = 256;

/// What one run of neighbouring slots leaves for the serial part of the tick.
#[derive(Debug, Default)]
pub(super) struct Batch {
    intents: Intents,
    /// Those that asked for a path.
    searching: Vec<u32>,
    /// Those that left their cell of the spatial index.
    strayed: Vec<u32>,
}

impl Batch {
    pub(super) fn trim(&mut self) {
        let room = BATCH_ENTITIES / super::trimming::ENTITIES_PER_ITEM;
        self.intents.shrink_to(room);
        self.searching.shrink_to(room);
        self.strayed.shrink_to(room);
    }
}

/// An entity as it moves: it sees the blocks, but no other entity.
pub(crate) struct MoveCx<'a> {
    pub me: &'a mut Entity,
    pub nav: &'a mut Navigator,
    pub rng: &'a Rng,
    pub terrain: &'a Terrain,
    pub now: Tick,
    intents: &'a mut Intents,
}

impl MoveCx<'_> {
    /// As [`MobCx::later`].
    pub(crate) fn later<R>(
        &mut self,
        deed: impl Fn(&mut Live<'_>, EntityId) -> R + Send + Sync + 'static,
    ) {
        self.intents.push(self.me.id, deed);
    }
}

impl Live<'_> {
    pub(super) fn run_tick(&mut self) {
        self.sweep();
        self.scene.now = self.now().after(1);
        self.scene.env.advance();
        self.drop_loose_blocks();
        self.pack();
        self.trim_buffers();
        self.refresh_terrain();
        self.stop_unloaded();
        self.tend_villages();
        self.scratch.commands.renew();
        self.apply_queue();

        // Spare batches are kept, so that a count which wavers does not allocate their buffers anew.
        let mut kept = std::mem::take(&mut self.scratch.batches);
        let needed = self.minds.len().div_ceil(BATCH_ENTITIES);
        kept.resize_with(needed.max(kept.len()), Batch::default);
        let batches = &mut kept[..needed];
        let now = self.now();
        self.scene.entities.freeze(now);
        self.think(batches);
        self.scene.entities.thaw();
        let searching = batches.iter_mut().flat_map(|batch| batch.searching.drain(..));
        crate::path::search_requested(self, searching);
        self.move_all(batches);

        let mut intents = std::mem::take(&mut self.scratch.gathered);
        for batch in batches {
            intents.append(&mut batch.intents);
            batch.strayed.drain(..).for_each(|slot| self.scene.entities.refile(slot as usize));
        }
        self.scene.stir_hives();
        self.scene.terrain.clear_changes();
        intents.run(self);
        self.run_deferred();
        self.animate();
        self.run_due_functions();
        // What the host sets off between ticks must not depend on this tick, which a save forgets.
        self.scratch.commands.renew();
        (self.scratch.gathered, self.scratch.batches) = (intents, kept);
        self.tend_nests();
        self.spawn_naturally();
        self.sweep();
        let (sim, world) = self.parts();
        sim.scene.terrain.relight(world);
    }

    fn refresh_terrain(&mut self) {
        let (sim, world) = self.parts();
        sim.scene.terrain.refresh(sim.scene.entities.take_column_news(), world);
    }
}

impl Simulation {
    fn think(&mut self, batches: &mut [Batch]) {
        let scene = &self.scene;
        let think = |(number, (minds, batch)): (usize, (&mut [Mind], &mut Batch))| {
            for (slot, mind) in (number * BATCH_ENTITIES..).zip(minds) {
                if mind.stopped_at.is_some() {
                    continue;
                }
                let (schedule, mut cx) = MobCx::new(scene, slot, mind, &mut batch.intents);
                if cx.me.target.is_some() && !cx.target.is_some_and(Entity::is_attackable) {
                    cx.target = None;
                    cx.set_target(None);
                }
                crate::life::watch_vitals(&mut cx);
                if cx.me.is(Status::ALIVE) {
                    schedule.tick(&mut cx);
                }
                crate::motion::steer(&mut cx);
                if cx.nav.wants_search() {
                    batch.searching.push(slot as u32);
                }
            }
        };
        match self.pool.as_ref().filter(|_| batches.len() > 1) {
            Some(pool) => pool.install(|| {
                self.minds.par_chunks_mut(BATCH_ENTITIES).zip(batches).enumerate().for_each(think);
            }),
            None => self.minds.chunks_mut(BATCH_ENTITIES).zip(batches).enumerate().for_each(think),
        }
    }

    fn move_all(&mut self, batches: &mut [Batch]) {
        let Scene { entities, terrain, now, .. } = &mut self.scene;
        let ((entities, links), terrain, now) = (entities.with_links(), &*terrain, *now);
        type Work<'a> = (((&'a mut [Entity], &'a mut [Link]), &'a mut [Mind]), &'a mut Batch);
        let advance = |(number, (((entities, links), minds), batch)): (usize, Work<'_>)| {
            for (at, (me, mind)) in entities.iter_mut().zip(minds).enumerate() {
                if mind.stopped_at.is_some() {
                    continue;
                }
                let (nav, rng, intents) = (&mut mind.nav, &mind.rng, &mut batch.intents);
                me.activity = mind.schedule.shows;
                me.activity.set(Activity::NAVIGATING, nav.is_moving());
                let cx = &mut MoveCx { me, nav, rng, terrain, now, intents };
                if crate::motion::advance(cx) && links[at].follow(me.position()) {
                    batch.strayed.push((number * BATCH_ENTITIES + at) as u32);
                }
            }
        };
        match self.pool.as_ref().filter(|_| batches.len() > 1) {
            Some(pool) => pool.install(|| {
                let bodies = entities
                    .par_chunks_mut(BATCH_ENTITIES)
                    .zip(links.par_chunks_mut(BATCH_ENTITIES));
                bodies
                    .zip(self.minds.par_chunks_mut(BATCH_ENTITIES))
                    .zip(batches)
                    .enumerate()
                    .for_each(advance);
            }),
            None => {
                let bodies =
                    entities.chunks_mut(BATCH_ENTITIES).zip(links.chunks_mut(BATCH_ENTITIES));
                bodies
                    .zip(self.minds.chunks_mut(BATCH_ENTITIES))
                    .zip(batches)
                    .enumerate()
                    .for_each(advance);
            }
        }
    }
}
