//! Adding and removing entities.

use super::Mind;
use crate::kinds::Schedule;
use crate::prelude::*;

/// The least that the lists of entities grow by.
const MIN_GROWTH_ENTITIES: usize = 16;

/// An entity to create.
#[derive(Clone, Debug)]
pub struct Spawn {
    /// Its type.
    pub entity: EntityTypeId,
    /// Where its feet are.
    pub position: DVec3,
    /// Where it faces, in degrees; at random if none.
    pub yaw: Option<f32>,
    /// The event that it starts with, in place of the usual one for `cause`.
    pub event: Option<EventId>,
    /// Its name tag.
    pub name: Option<String>,
    /// Why it appears.
    pub cause: SpawnCause,
    /// Who else its first event sees.
    pub occasion: Occasion,
}

/// Why an entity appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpawnCause {
    /// The host or a command asked for it. It never despawns.
    Summoned,
    /// A player used a spawn egg. It never despawns.
    SpawnEgg,
    /// A spawn rule placed it.
    Natural,
    /// It came with a wave of a raid.
    Raid,
    /// Two mobs bred. It never despawns.
    Born,
    /// Another entity turned into it.
    Transformed,
    /// Another entity dropped, shot or called it.
    ByEntity,
    /// It comes from a save, or was put back.
    Loaded,
}

/// Why an entity could not be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// The position is not a number, or beyond [`WORLD_LIMIT`].
    #[error("the position is outside the world, which ends {WORLD_LIMIT} blocks from the origin")]
    OutsideWorld,
    /// [`Config::max_entities`] is reached, or entities keep creating each other on the spot.
    #[error("there are too many entities")]
    TooMany,
    /// The host did not allow it.
    #[error("the host refused the spawn")]
    Vetoed,
    /// A quota of [`Config::spawning`] is reached.
    #[error("there are as many of that sort of mob as the limits allow")]
    OverQuota,
    /// The player holds no spawn egg of an entity that these packs define.
    #[error("the player holds no spawn egg")]
    NoSpawnEgg,
    /// A player with this id is here already.
    #[error("that player has joined already")]
    AlreadyHere,
}

impl Spawn {
    /// An entity as the `summon` command makes it.
    pub fn new(entity: EntityTypeId, position: DVec3) -> Self {
        let (cause, occasion) = (SpawnCause::Summoned, Occasion::ALONE);
        Self { entity, position, yaw: None, event: None, name: None, cause, occasion }
    }

    /// What a pack's `type<event>` names, if any pack defines it.
    pub fn of(entity: EntityRef, position: DVec3, cause: SpawnCause) -> Option<Self> {
        Some(Self { event: entity.event, cause, ..Self::new(entity.entity?, position) })
    }
}

impl Live<'_> {
    /// Creates an entity and applies its first event.
    pub fn spawn(&mut self, spawn: Spawn) -> Result<EntityId, SpawnError> {
        self.spawn_with(spawn, |_, _| {})
    }

    /// As [`Live::spawn`], calling `prepare` between the base components and the first event.
    pub(crate) fn spawn_with(
        &mut self,
        spawn: Spawn,
        prepare: impl FnOnce(&mut Self, EntityId),
    ) -> Result<EntityId, SpawnError> {
        self.check_room(spawn.position)?;
        if !self.is_within_quota(&spawn) {
            return Err(SpawnError::OverQuota);
        }
        if !self.world.allow_spawn(&spawn) {
            return Err(SpawnError::Vetoed);
        }
        let id = self.new_id();
        self.nested(|live| live.create(id, spawn, prepare)).ok_or(SpawnError::TooMany)?;
        Ok(id)
    }

    pub(crate) fn check_room(&self, position: DVec3) -> Result<(), SpawnError> {
        if !is_in_world(position) {
            Err(SpawnError::OutsideWorld)
        } else if self.minds.len() >= self.config.max_entities {
            Err(SpawnError::TooMany)
        } else {
            Ok(())
        }
    }

    pub(crate) fn create(
        &mut self,
        id: EntityId,
        spawn: Spawn,
        prepare: impl FnOnce(&mut Self, EntityId),
    ) {
        let def = self.registry.entity(spawn.entity);
        let birth = self.loadouts.birth(def);
        let rng = Rng::new(Rng::new(self.config.seed).state() ^ id.0.get());
        let position = match birth.to.quirks.contains(Quirks::SHELLED) {
            true => (spawn.position.floor() + 0.5).with_y(spawn.position.y),
            false => spawn.position,
        };
        let mut entity = Entity::new(id, birth.to.clone(), position, self.now());
        let yaw = spawn.yaw.filter(|yaw| yaw.is_finite());
        entity.body.face(yaw.unwrap_or_else(|| rng.between(-180.0, 180.0)));
        entity.status.set(Status::PLAYER, def.id == EntityTypeId::PLAYER);
        let kept =
            matches!(spawn.cause, SpawnCause::Summoned | SpawnCause::SpawnEgg | SpawnCause::Born);
        entity.status.set(Status::PERSISTENT, kept);
        let schedule = Schedule::new(&entity.loadout);
        self.insert(entity, Mind { rng, schedule, nav: Navigator::default(), stopped_at: None });
        if kept && self.terrain.is_exposed(block_of(spawn.position)) {
            self[id].status.insert(Status::SURFACE_MOB);
        }
        self.output(Output::Spawned { entity: id, kind: def.id, cause: spawn.cause });

        let first = |it: &PropertyDef| {
            (it.id, it.values.nearest(self.evaluate(id, it.default, &Occasion::ALONE)))
        };
        self[id].properties = def.properties.iter().map(first).collect();
        self.change_loadout(id, &birth);
        prepare(self, id);

        let usual = match spawn.cause {
            SpawnCause::Born => EventId::BORN,
            SpawnCause::Transformed => EventId::TRANSFORMED,
            _ => EventId::SPAWNED,
        };
        let start = self.queue.len();
        self.fire_on(id, spawn.event.unwrap_or(usual), Subject::This, &spawn.occasion);
        if let Some(name) = &spawn.name {
            self.rename(id, name);
        }
        self.apply_queued_since(id, start);
        if let Some(genetics) = self[id].get::<crate::components::Genetics>() {
            let start = self.queue.len();
            let parents = spawn.occasion.parent.zip(spawn.occasion.other);
            genetics.endow(
                self,
                id,
                parents.filter(|_| spawn.cause == SpawnCause::Born),
                spawn.event,
            );
            self.apply_queued_since(id, start);
        }
        if def.nature.is_some() {
            let parents = spawn.occasion.parent.zip(spawn.occasion.other);
            self.endow_traits(id, parents.filter(|_| spawn.cause == SpawnCause::Born));
        }
    }

    /// Grows the lists by a sixteenth or so. Doubling would leave up to half of them unused.
    pub(crate) fn make_room(&mut self, entities: usize) {
        if self.minds.capacity() - self.minds.len() < entities {
            let more = entities.max(self.minds.len() / 16).max(MIN_GROWTH_ENTITIES);
            self.minds.reserve_exact(more);
            self.scene.entities.reserve(more);
        }
    }

    pub(crate) fn insert(&mut self, entity: Entity, mind: Mind) {
        self.make_room(1);
        let (sim, world) = self.parts();
        match entity.loadout.quirks.intersects(Quirks::PICKUP | Quirks::FALLING_BLOCK | Quirks::TNT)
        {
            true => sim.scene.terrain.ensure_blocks_around(entity.position(), world),
            false => sim.scene.terrain.ensure_around(entity.position(), world),
        }
        sim.scratch.cast.newcomers.extend(entity.def().animator.map(|_| entity.id));
        sim.scene.entities.push(entity);
        sim.minds.push(mind);
        sim.scratch.packing.disorder += 1;
    }

    /// Takes an entity out of the world, with no death and no drops.
    pub fn remove(&mut self, id: EntityId, why: Removal) {
        if self.exists(id) {
            self.cut_ties(id);
            self[id].status.insert(Status::REMOVED);
            self.scratch.removed.push(id);
            self.output(Output::Removed { entity: id, why });
        }
    }

    /// Takes every entity out of the world at once, also those in hives and those that were set aside.
    pub fn clear(&mut self) {
        while let Some(id) = self.entities.all().last().map(|entity| entity.id) {
            self.remove(id, Removal::ByHost);
            self.sweep();
        }
        self.queue.clear();
        self.set_aside.clear();
        self.scene.nests.clear_hives();
    }

    /// Ends an entity's life among the others: nothing finds, rides or leads it any more.
    pub(crate) fn cut_ties(&mut self, id: EntityId) {
        self.think_now(id, |schedule, cx| schedule.stop_goals(cx, |_| true));
        self.run_deferred();
        self.mind_mut(id).nav.stop();
        self.leave_village(id);
        self.eject_riders(id);
        self.dismount(id);
        self.unleash(id, None);
        self[id].status.remove(Status::ALIVE);
        self[id].body.wake();
        self.reindex(id);
    }

    /// Drops the entities that were removed.
    pub(crate) fn sweep(&mut self) {
        while let Some(id) = self.scratch.removed.pop() {
            let (slot, last) = (self.slot(id), self.minds.len() - 1);
            self.swap_slots(slot, last);
            self.scene.entities.pop();
            self.scene.scores.forget(id);
            self.minds.pop();
            self.scratch.packing.disorder += 1;
        }
    }
}
