//! The components of a spawn rule.

use super::{Herd, Permutation};
use crate::prelude::*;

/// A component that says all by being there, written `{}`.
pub type Marker = bool;

/// One entry of a spawn rule's `conditions`. It holds where all its components agree.
#[derive(Debug, Json)]
pub struct Condition {
    /// Spawns on the highest floor of a column.
    #[json(name = "minecraft:spawns_on_surface")]
    pub on_surface: Marker,
    /// Spawns on the floors below the highest.
    #[json(name = "minecraft:spawns_underground")]
    pub underground: Marker,
    /// Spawns in water instead of air.
    #[json(name = "minecraft:spawns_underwater")]
    pub underwater: Marker,
    /// Spawns in lava instead of air.
    #[json(name = "minecraft:spawns_lava")]
    pub in_lava: Marker,
    /// Does not spawn in a bubble column.
    #[json(name = "minecraft:disallow_spawns_in_bubble")]
    pub not_in_bubbles: Marker,
    /// The floor must be one of these, unless the list is empty.
    #[json(name = "minecraft:spawns_on_block_filter")]
    pub on_blocks: &'static [BlockMatch],
    /// The floor must be none of these.
    #[json(name = "minecraft:spawns_on_block_prevented_filter")]
    pub not_on_blocks: &'static [BlockMatch],
    /// Blocks that must lie somewhere below.
    #[json(name = "minecraft:spawns_above_block_filter")]
    pub above_blocks: Option<AboveBlocks>,
    /// Must pass at the place.
    #[json(name = "minecraft:biome_filter")]
    pub biome: Filter,
    /// The light that it needs.
    #[json(name = "minecraft:brightness_filter")]
    pub brightness: BrightnessRange,
    /// The difficulties that it needs.
    #[json(name = "minecraft:difficulty_filter")]
    pub difficulty: DifficultyRange,
    /// The heights that it needs.
    #[json(name = "minecraft:height_filter")]
    pub height: Option<BlockRange>,
    /// How far away the nearest player must be.
    #[json(name = "minecraft:distance_filter")]
    pub distance: BlockRange,
    /// How old the world must be.
    #[json(name = "minecraft:world_age_filter")]
    pub world_age: AgeRange,
    /// Spawns only as part of a world event.
    #[json(name = "minecraft:mob_event_filter")]
    pub mob_event: Option<MobEvent>,
    /// Keeps it away from villages.
    #[json(name = "minecraft:player_in_village_filter")]
    pub village: Option<VillageDistance>,
    /// Spaces spawns out in time.
    #[json(name = "minecraft:delay_filter")]
    pub delay: Option<SpawnDelay>,
    /// How many of the mob may be around already.
    #[json(name = "minecraft:density_limit")]
    pub density: DensityLimit,
    /// How likely it is beside other conditions that hold.
    #[json(name = "minecraft:weight")]
    pub weight: SpawnWeight,
    /// The groups that it spawns in, of which one is drawn. Without any it spawns alone.
    #[json(name = "minecraft:herd")]
    pub herds: &'static [Herd],
    /// Other mobs that members of the herd may be.
    #[json(name = "minecraft:permute_type")]
    pub permutations: &'static [Permutation],
    /// The event that replaces `minecraft:entity_spawned`, unless the herd gives one.
    #[json(name = "minecraft:spawn_event")]
    pub spawn_event: SpawnEvent,
    /// The mobs never despawn.
    #[json(name = "minecraft:is_persistent")]
    pub is_persistent: Marker,
    /// The game needs experiments on for it. Here they always are.
    #[json(name = "minecraft:is_experimental")]
    pub is_experimental: Marker,
}

/// `minecraft:spawns_above_block_filter`
#[derive(Debug, Json)]
pub struct AboveBlocks {
    /// One of these must lie below.
    pub blocks: &'static [BlockMatch],
    /// How many blocks down it may be.
    #[json(default = 1, min = 1, max = 4096)]
    pub distance: i32,
}

/// `minecraft:brightness_filter`
#[derive(Debug, Json)]
pub struct BrightnessRange {
    /// The lowest light level.
    #[json(min = 0, max = 15)]
    pub min: i32,
    /// The highest light level.
    #[json(default = 15, min = 0, max = 15)]
    pub max: i32,
    /// Whether night and weather dim the sky's light.
    pub adjust_for_weather: bool,
}

/// `minecraft:difficulty_filter`
#[derive(Debug, Json)]
pub struct DifficultyRange {
    /// The lowest difficulty.
    pub min: Difficulty,
    /// The highest difficulty.
    #[json(default = "hard")]
    pub max: Difficulty,
}

/// `minecraft:height_filter` and `minecraft:distance_filter`
#[derive(Debug, Json)]
pub struct BlockRange {
    /// The least, in blocks.
    #[json(default = 24.0)]
    pub min: f32,
    /// The most, in blocks.
    #[json(default = 128.0)]
    pub max: f32,
}

/// `minecraft:world_age_filter`
#[derive(Debug, Json)]
pub struct AgeRange {
    /// The least age, in seconds.
    pub min: f32,
    /// The greatest age, in seconds; negative for no limit.
    #[json(default = -1.0)]
    pub max: f32,
}

/// `minecraft:mob_event_filter`
#[derive(Debug, Json)]
pub struct MobEvent {
    /// The world event, such as `minecraft:pillager_patrols_event`.
    #[json(required)]
    pub event: &'static str,
}

/// `minecraft:player_in_village_filter`
#[derive(Debug, Json)]
pub struct VillageDistance {
    /// How far the player must be from a village, in blocks.
    #[json(required)]
    pub distance: f32,
    /// How far outside its bounds a village still counts, in blocks.
    #[json(default = 10.0)]
    pub village_border_tolerance: f32,
}

/// `minecraft:delay_filter`
#[derive(Debug, Json)]
pub struct SpawnDelay {
    /// The shortest wait, in seconds.
    pub min: f32,
    /// The longest wait, in seconds.
    pub max: f32,
    /// Conditions with the same name share one wait.
    pub identifier: &'static str,
    /// The percentage of waits that end in a spawn.
    #[json(default = 100.0, min = 0, max = 100)]
    pub spawn_chance: f32,
}

/// `minecraft:density_limit`
#[derive(Debug, Json)]
pub struct DensityLimit {
    /// The most on the surface; negative for no limit.
    #[json(default = -1)]
    pub surface: i32,
    /// The most underground; negative for no limit.
    #[json(default = -1)]
    pub underground: i32,
}

impl DensityLimit {
    /// The limit on the surface or under it, if there is one.
    pub fn limit(&self, is_surface: bool) -> Option<u32> {
        u32::try_from(if is_surface { self.surface } else { self.underground }).ok()
    }
}

/// `minecraft:weight`
#[derive(Debug, Json)]
pub struct SpawnWeight {
    /// Its share of the draw. Without one, only structures and mob events spawn it.
    #[json(min = 0)]
    pub default: i32,
    /// Only one draw in this many spawns anything.
    #[json(min = 0)]
    pub rarity: i32,
}

/// `minecraft:spawn_event`
#[derive(Debug, Json)]
#[json(shorthand = "event")]
pub struct SpawnEvent {
    /// The event.
    pub event: Option<EventId>,
}
