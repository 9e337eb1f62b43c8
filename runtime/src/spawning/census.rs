//! Counting mobs against the caps.

use std::ops::ControlFlow;

use super::{Candidate, Members, Pool, Quota};
use crate::prelude::*;
use crate::world::column_of;

/// Pool caps and density limits count this many chunks to each side of an attempt.
const NEIGHBOURHOOD_CHUNKS: i32 = 4;

/// What each type of entity counts toward, by [`EntityTypeId`].
#[derive(Debug, Default)]
pub(crate) struct Census(Vec<Listing>);

#[derive(Clone, Copy, Debug, Default)]
struct Listing {
    pool: Option<Pool>,
    quota: Option<usize>,
}

/// The mobs around an attempt that spawned in its layer.
#[derive(Debug, Default)]
pub(super) struct Neighbours {
    pub of_pool: u32,
    pub of_type: u32,
}

impl Census {
    pub(crate) fn new(registry: &Registry, quotas: &[Quota]) -> Self {
        let mut listings = vec![Listing::default(); registry.entities.len()];
        for rule in registry.spawn_rules {
            if let Some(entity) = rule.entity {
                listings[entity.index()].pool = Some(rule.pool);
            }
        }
        for (listing, def) in listings.iter_mut().zip(registry.entities) {
            listing.quota = quotas.iter().position(|quota| match quota.members {
                Members::Pool(pool) => listing.pool == Some(pool),
                Members::Family(name) => {
                    registry.families.find(name).is_some_and(|id| can_be(def, FamilyId(id)))
                }
            });
        }
        Self(listings)
    }

    fn of(&self, entity: EntityTypeId) -> Listing {
        self.0[entity.index()]
    }
}

fn can_be(def: &EntityDef, family: FamilyId) -> bool {
    def.all_components()
        .any(|it| matches!(it, ComponentConfig::TypeFamily(it) if it.family.contains(family)))
}

impl Simulation {
    /// How many more mobs the global cap lets spawn.
    pub(super) fn global_room(&self) -> u32 {
        let cap = self.config.spawning.global_cap;
        let has_rule = |it: &&Entity| self.scratch.census.of(it.def().id).pool.is_some();
        let ticking = self.entities.iter().filter(has_rule).filter(|it| !self.is_stopped(it.id));
        cap - ticking.take(cap as usize).count() as u32
    }

    /// Whether its quota, if it has one, lets this entity appear.
    pub(crate) fn is_within_quota(&self, spawn: &Spawn) -> bool {
        let census = &self.scratch.census;
        let quota = census.of(spawn.entity).quota;
        quota.and_then(|at| self.config.spawning.quotas[at].limit(spawn.cause)).is_none_or(
            |limit| {
                let members =
                    self.entities.iter().filter(|it| census.of(it.def().id).quota == quota);
                members.take(limit as usize).count() < limit as usize
            },
        )
    }

    pub(super) fn neighbours(&self, of: Candidate, feet: IVec3, is_surface: bool) -> Neighbours {
        let (mut found, chunk) = (Neighbours::default(), column_of(feet));
        let radius = (NEIGHBOURHOOD_CHUNKS + 1) as f32 * 16.0;
        self.entities.visit_near::<()>(feet.as_dvec3(), radius, Class::ANY, |it| {
            let chunks_away = (column_of(it.block_position()) - chunk).abs().max_element();
            if it.is(Status::SURFACE_MOB) == is_surface && chunks_away <= NEIGHBOURHOOD_CHUNKS {
                let id = it.def().id;
                found.of_pool += u32::from(self.scratch.census.of(id).pool == Some(of.rule.pool));
                found.of_type += u32::from(of.can_spawn(id));
            }
            ControlFlow::Continue(())
        });
        found
    }
}

impl Candidate {
    fn can_spawn(self, entity: EntityTypeId) -> bool {
        let mut others = self.condition.permutations.iter().filter_map(|it| it.entity_type?.entity);
        self.rule.entity == Some(entity) || others.any(|other| other == entity)
    }
}
