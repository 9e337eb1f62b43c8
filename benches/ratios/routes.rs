//! Journeys over rough ground, for mobkiln's A* and that of the `pathfinding` crate.
//!
//! Both get the same moves, costs and estimate. The crate asks for a cell's moves through a callback
//! that reads the blocks; mobkiln's search also remembers the cells that it has read.

use anyhow::{Context, ensure};
use mobkiln::sandbox::Sandbox;
use mobkiln_runtime::baked::Ways;
use mobkiln_runtime::components::{NavigationWalk, PreferredPath};
use mobkiln_runtime::world::BlockRegion;
use mobkiln_runtime::{
    BlockState, Config, DVec3, EntityId, IVec3, Registry, Rng, Simulation, Spawn,
};
use smallvec::SmallVec;

/// The ground is walled in at this distance from the origin, so every search ends.
const HALF_SIDE: i32 = 22;
const OBSTACLES: usize = 60;
const JOURNEYS: usize = 64;

pub struct Course {
    simulation: Simulation,
    walker: EntityId,
    /// Pairs of cells that a way joins.
    pub journeys: Vec<(IVec3, IVec3)>,
}

impl Course {
    /// Lays out mounds, walls and ponds for the packs' first small mob that only walks.
    pub fn new(registry: &'static Registry, seed: u64) -> anyhow::Result<Self> {
        let (mut simulation, mut world) =
            (Simulation::new(registry, Config::default()), Sandbox::new(registry));
        let (mut live, rng) = (simulation.live(&mut world), Rng::new(seed));
        let anywhere = || {
            IVec3::new(
                rng.int_between(1 - HALF_SIDE, HALF_SIDE - 1),
                64,
                rng.int_between(1 - HALF_SIDE, HALF_SIDE - 1),
            )
        };
        let mut fill = |from, to, block| {
            BlockRegion::between(from, to).positions().for_each(|at| _ = live.set_block(at, block))
        };
        for _ in 0..OBSTACLES {
            let (at, length) = (anywhere(), rng.int_between(2, 8));
            match rng.below(10) {
                0..4 => fill(
                    at,
                    at + IVec3::new(rng.int_between(1, 5), 0, length / 2),
                    BlockState::GRASS_BLOCK,
                ),
                4..9 => fill(
                    at,
                    at + IVec3::Y + if rng.chance(0.5) { IVec3::X } else { IVec3::Z } * length,
                    BlockState::STONE,
                ),
                _ => fill(at - IVec3::Y, at + IVec3::new(2, -1, 2), BlockState::WATER),
            }
        }
        for side in [-HALF_SIDE, HALF_SIDE] {
            fill(
                IVec3::new(side, 64, -HALF_SIDE),
                IVec3::new(side, 69, HALF_SIDE),
                BlockState::STONE,
            );
            fill(
                IVec3::new(-HALF_SIDE, 64, side),
                IVec3::new(HALF_SIDE, 69, side),
                BlockState::STONE,
            );
        }
        let walker = registry.entities.iter().find_map(|def| {
            let id = live.spawn(Spawn::new(def.id, DVec3::new(0.5, 70.0, 0.5))).ok()?;
            let mob = live.entity(id)?;
            let is_plain = mob.has::<NavigationWalk>()
                && !mob.has::<PreferredPath>()
                && mob.body.size.x <= 1.0;
            is_plain.then_some(id)
        });
        let walker = walker.context("the packs have no small mob that walks")?;
        let mut course = Self { simulation, walker, journeys: Vec::new() };
        let candidates = std::iter::repeat_with(|| (anywhere(), anywhere())).take(JOURNEYS * 20);
        let stands = |at| {
            course
                .simulation
                .entity(walker)
                .is_some_and(|mob| course.simulation.can_stand_at(mob, at))
        };
        let joined = candidates
            .filter(|&(from, to)| stands(from) && stands(to) && course.theirs(from, to).is_some());
        course.journeys = joined.take(JOURNEYS).collect();
        ensure!(course.journeys.len() == JOURNEYS, "the mob can make too few journeys");
        Ok(course)
    }

    fn ways(&self) -> Option<Ways<'_>> {
        self.simulation.ways(self.simulation.entity(self.walker)?)
    }

    /// The cost of the way that mobkiln finds.
    pub fn ours(&self, from: IVec3, to: IVec3) -> Option<u32> {
        self.ways()?.cheapest(from, to, u32::MAX)
    }

    /// The cost of the way that the crate finds.
    pub fn theirs(&self, from: IVec3, to: IVec3) -> Option<u32> {
        let (mut ways, guide) = (self.ways()?, self.ways()?);
        let successors = |&at: &IVec3| {
            let mut moves = SmallVec::<[_; 10]>::new();
            ways.moves(at, |next, cost| moves.push((next, cost)));
            moves
        };
        pathfinding::prelude::astar(&from, successors, |&at| guide.estimate(at, to), |&at| at == to)
            .map(|found| found.1)
    }

    /// Fails unless both find equally cheap ways for every journey.
    pub fn check(&self) -> anyhow::Result<()> {
        for &(from, to) in &self.journeys {
            let (ours, theirs) = (self.ours(from, to), self.theirs(from, to));
            ensure!(
                ours == theirs,
                "from {from} to {to} costs {ours:?}, but {theirs:?} by the crate"
            );
        }
        Ok(())
    }
}
