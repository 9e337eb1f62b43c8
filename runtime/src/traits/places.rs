//! The places that a mob remembers or can find.

use super::{BlockTargets, Individual, Targets};
use crate::prelude::*;
use crate::world::Landmark;

/// Where it appeared.
pub(super) const HOME: &str = "home";
pub(super) const OWN_DEATH_SITE: &str = "own_death_site";
pub(super) const OWNER_LAST_DEATH: &str = "owner_last_death";
const WORLD_SPAWN: &str = "world_spawn";
/// What its searches have found.
const NOTABLE_FINDS: &str = "notable_finds";
/// As a destination, this is the first of its points that the mob has yet to reach, round and round.
const PATROL_ROUTE: &str = "patrol_route";
/// The names under which places are added to a list. Under any other, one replaces the last.
const LISTS: [&str; 3] = ["visited", NOTABLE_FINDS, PATROL_ROUTE];
/// A longer list loses its oldest place.
const MAX_LISTED_PLACES: usize = 32;
/// How near to a point of its route a mob has reached it, in blocks.
const PATROL_REACH: f32 = 2.0;

/// A place that a mob can point or go to.
#[derive(Debug)]
pub enum Destination {
    /// One that it remembers.
    Waypoint(&'static str),
    /// The top of a block.
    Block(&'static BlockTargets),
    /// Where the nearest of some entities is.
    Entity(&'static Targets),
    /// The nearest biome with this name or this tag.
    Biome(&'static str),
    /// The nearest structure with this name.
    Structure(&'static str),
}

impl Destination {
    pub(super) fn find(&self, live: &mut Live<'_>, me: EntityId, on: &Occasion) -> Option<DVec3> {
        let (cx, mob) = (live.view(me, on), &live[me]);
        let from = mob.block_position();
        let found = match *self {
            Self::Waypoint(name) => return recall(live, me, name),
            Self::Block(blocks) => floor_of(*blocks.find(mob, &cx, |_| true).first()? + IVec3::Y),
            Self::Entity(targets) => (targets.find(&cx).into_iter().map(Entity::position))
                .min_by(|a, b| mob.distance_squared(*a).total_cmp(&mob.distance_squared(*b)))?,
            Self::Biome(name) if live.biomes_called(name).any(|it| it == live.biome(from).name) => {
                mob.position()
            }
            Self::Biome(name) => {
                let names = Vec::from_iter(live.biomes_called(name));
                floor_of(live.world.locate(Landmark::Biomes(&names), from)?)
            }
            Self::Structure(name) => floor_of(live.world.locate(Landmark::Structure(name), from)?),
        };
        live.set_waypoint(me, NOTABLE_FINDS, found);
        Some(found)
    }
}

fn recall(live: &mut Live<'_>, me: EntityId, name: &'static str) -> Option<DVec3> {
    let individual = live[me].individual()?;
    match (name, individual.waypoints(name)) {
        (WORLD_SPAWN, []) => Some(floor_of(live.env.world_spawn)),
        (PATROL_ROUTE, route @ [_, ..]) => {
            let leg = individual.field(name) as usize % route.len();
            let leg =
                (leg + usize::from(live[me].is_within(PATROL_REACH, route[leg]))) % route.len();
            let point = route[leg];
            live.set_trait_state(me, name, leg as f32);
            Some(point)
        }
        (_, places) => places.last().copied(),
    }
}

impl Scene {
    /// The names of the biomes that have this name or this tag.
    fn biomes_called(&self, name: &'static str) -> impl Iterator<Item = &'static str> + use<> {
        let (biomes, tag) = (self.registry.biomes, self.registry.biomes.find_tag(name));
        let is_meant =
            move |it: &&BiomeDef| it.name == name || tag.is_some_and(|id| it.has_tag(id));
        biomes.defs.iter().filter(is_meant).map(|it| it.name)
    }
}

impl Individual {
    /// The places that it remembers under a name, oldest first.
    pub fn waypoints(&self, name: &str) -> &[DVec3] {
        self.waypoints.get(name).map_or(&[], Vec::as_slice)
    }
}

impl Live<'_> {
    /// Has a mob with traits remember a place, as the `store_waypoint` verb does.
    pub(crate) fn set_waypoint(&mut self, me: EntityId, name: &'static str, position: DVec3) {
        let Some(individual) = self.entity_mut(me).and_then(Entity::individual_mut) else { return };
        let places = individual.waypoints.entry(name.into()).or_default();
        if position.is_finite() && places.last() != Some(&position) {
            let room = if LISTS.contains(&name) { MAX_LISTED_PLACES } else { 1 };
            places.push(position);
            places.drain(..places.len().saturating_sub(room));
        }
    }
}
