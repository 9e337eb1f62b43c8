use crate::prelude::*;

/// Everything that anyone may read: hosts, filters, and mobs as they think.
#[derive(Debug)]
pub struct Scene {
    /// The compiled packs.
    pub registry: &'static Registry,
    /// The entities.
    pub entities: Entities,
    /// The blocks near them.
    pub terrain: Terrain,
    /// The time, weather, difficulty and game rules.
    pub env: Environment,
    /// The scoreboard.
    pub scores: crate::commands::Scores,
    /// The villages.
    pub villages: crate::village::Villages,
    pub(crate) nests: crate::nests::Nests,
    pub(crate) jukeboxes: crate::husbandry::Jukeboxes,
    pub(crate) now: Tick,
    /// [`Config::trace`], where mobs can see it.
    pub(crate) is_traced: bool,
}

impl Scene {
    pub(super) fn new(registry: &'static Registry, is_traced: bool) -> Self {
        Self {
            registry,
            entities: Entities::default(),
            terrain: Terrain::new(registry.blocks),
            env: Environment::default(),
            scores: Default::default(),
            villages: Default::default(),
            nests: Default::default(),
            jukeboxes: Default::default(),
            now: Tick::START,
            is_traced,
        }
    }

    /// The tick that is running, or that ran last.
    #[inline]
    pub fn now(&self) -> Tick {
        self.now
    }

    /// The entity with this id, if it is alive.
    #[inline]
    pub fn entity(&self, id: EntityId) -> Option<&Entity> {
        self.entities.alive(id)
    }

    /// An entity's target, if that is alive.
    #[inline]
    pub fn target_of(&self, entity: &Entity) -> Option<&Entity> {
        self.entity(entity.target?)
    }

    /// An entity's owner, if that is alive and here.
    #[inline]
    pub fn owner_of(&self, entity: &Entity) -> Option<&Entity> {
        self.entity(entity.extra.owner?)
    }

    /// What an entity rides.
    #[inline]
    pub fn vehicle_of(&self, entity: &Entity) -> Option<&Entity> {
        self.entity(entity.extra.vehicle?)
    }

    /// The living players who are no spectators, by id.
    pub(crate) fn playing(&self) -> impl Iterator<Item = &Entity> {
        self.entities.players().filter(|player| !player.is(Status::SPECTATOR))
    }

    /// Blocks to the nearest player who is no spectator, however far.
    pub fn distance_to_player(&self, point: DVec3) -> Option<f32> {
        // Looking near first keeps the cost from growing with the number of players.
        const RADII: [f32; 3] = [24.0, 96.0, 384.0];
        let near =
            RADII.into_iter().find_map(|radius| self.nearest_player(point, radius, |_| true));
        let squared = near.map(|player| player.distance_squared(point)).or_else(|| {
            self.playing().map(|player| player.distance_squared(point)).reduce(f32::min)
        });
        squared.map(f32::sqrt)
    }

    /// The nearest player within `radius` who is no spectator and whom `accept` takes.
    #[inline]
    pub fn nearest_player(
        &self,
        center: DVec3,
        radius: f32,
        mut accept: impl FnMut(&Entity) -> bool,
    ) -> Option<&Entity> {
        self.entities
            .nearest(center, radius, Class::PLAYER, |it| !it.is(Status::SPECTATOR) && accept(it))
    }
}
