//! How often mobs spawn, and how many there may be.

use super::Pool;
use crate::prelude::*;

/// The rates and caps of spawning. The default is [`SpawnLimits::BEDROCK`].
#[derive(Clone, Copy, Debug)]
pub struct SpawnLimits {
    /// The chance per tick that a chunk near a player tries one of its columns.
    pub cycle_chance: f32,
    /// Nothing spawns farther than this from every player, in blocks. At most 128 count.
    pub reach_blocks: u8,
    /// Natural spawning stops at this many mobs of types that have a spawn rule.
    pub global_cap: u32,
    /// Caps on the 9 × 9 chunks around an attempt. A pool with no entry has none.
    pub pool_caps: &'static [PoolCap],
    /// Caps on the whole simulation. A type of mob counts toward the first that takes it in.
    pub quotas: &'static [Quota],
    /// The world events that are on.
    pub mob_events: &'static [&'static str],
}

/// How many mobs of a pool may be near each other.
#[derive(Clone, Copy, Debug)]
pub struct PoolCap {
    /// The pool.
    pub pool: Pool,
    /// The most on the surface and in caves, for the Overworld, the Nether and the End.
    pub caps: [(u32, u32); 3],
}

/// How many mobs of a sort there may be before each way of adding one is refused.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// Who counts.
    pub members: Members,
    /// The limit for natural spawning.
    pub natural: Option<u32>,
    /// The limit for births.
    pub breeding: Option<u32>,
    /// The limit for spawn eggs.
    pub spawn_egg: Option<u32>,
}

/// The types of mob that share a [`Quota`].
#[derive(Clone, Copy, Debug)]
pub enum Members {
    /// Those whose spawn rule names this pool.
    Pool(Pool),
    /// Those that can belong to this family.
    Family(&'static str),
}

impl SpawnLimits {
    /// The world event that brings wandering traders.
    pub const WANDERING_TRADERS: &str = "minecraft:wandering_trader_event";
    /// The world event that brings patrols.
    pub const PATROLS: &str = "minecraft:pillager_patrols_event";

    /// Bedrock's figures at a simulation distance of 4.
    pub const BEDROCK: Self = Self {
        cycle_chance: 11.0 / 2000.0,
        reach_blocks: 44,
        global_cap: 200,
        pool_caps: &[
            PoolCap { pool: Pool::Animal, caps: [(4, 0), (0, 4), (4, 0)] },
            PoolCap { pool: Pool::Monster, caps: [(8, 16), (0, 16), (10, 8)] },
            PoolCap { pool: Pool::WaterAnimal, caps: [(36, 36), (0, 0), (36, 0)] },
            PoolCap { pool: Pool::WaterAmbient, caps: [(36, 36), (0, 0), (36, 0)] },
            PoolCap { pool: Pool::Ambient, caps: [(0, 2), (0, 0), (0, 2)] },
            PoolCap { pool: Pool::Pillager, caps: [(8, 8), (0, 0), (8, 8)] },
            PoolCap { pool: Pool::Cat, caps: [(4, 0), (0, 0), (4, 0)] },
            PoolCap { pool: Pool::Villager, caps: [(4, 0), (0, 0), (4, 0)] },
        ],
        quotas: &[],
        mob_events: &[Self::PATROLS, Self::WANDERING_TRADERS, "minecraft:ender_dragon_event"],
    };

    /// Bedrock's figures, and the limits that the old console editions put on a whole world.
    pub const CONSOLE: Self = Self {
        quotas: &[
            Quota::new(Members::Family("chicken"), Some(8), Some(16), 26),
            Quota::new(Members::Family("wolf"), Some(8), Some(16), 26),
            Quota::new(Members::Family("mushroomcow"), Some(2), Some(22), 30),
            Quota::new(Members::Family("villager"), None, Some(35), 50),
            Quota::new(Members::Pool(Pool::Monster), Some(50), None, 70),
            Quota::new(Members::Pool(Pool::Animal), Some(50), Some(70), 90),
            Quota::new(Members::Pool(Pool::WaterAnimal), Some(5), None, 13),
        ],
        ..Self::BEDROCK
    };

    pub(super) fn pool_cap(&self, pool: Pool, dimension: Dimension, is_surface: bool) -> u32 {
        self.pool_caps.iter().find(|it| it.pool == pool).map_or(u32::MAX, |it| {
            let (surface, cave) = it.caps[dimension as usize];
            if is_surface { surface } else { cave }
        })
    }

    pub(super) fn reach(&self) -> f32 {
        self.reach_blocks.min(128).into()
    }
}

impl Default for SpawnLimits {
    fn default() -> Self {
        Self::BEDROCK
    }
}

impl Quota {
    const fn new(members: Members, natural: Option<u32>, breeding: Option<u32>, egg: u32) -> Self {
        Self { members, natural, breeding, spawn_egg: Some(egg) }
    }

    pub(super) fn limit(&self, cause: SpawnCause) -> Option<u32> {
        match cause {
            SpawnCause::Natural => self.natural,
            SpawnCause::Born => self.breeding,
            SpawnCause::SpawnEgg => self.spawn_egg,
            _ => None,
        }
    }
}
