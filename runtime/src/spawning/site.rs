//! A place where something might spawn.

use crate::prelude::*;
use crate::world::Light;

/// What a mob would spawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Air.
    Air,
    /// Still or flowing water.
    Water,
    /// A bubble column.
    Bubbles,
    /// Lava.
    Lava,
}

/// What spawn rules can know of a place. Whatever is `None` rules nothing out.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    /// Its biome.
    pub biome: BiomeId,
    /// Whether it is the highest floor of its column, and not a cave.
    pub is_surface: bool,
    /// What is at the feet.
    pub medium: Medium,
    /// The light at the feet.
    pub light: Light,
    /// The height of the feet.
    pub height: Option<i32>,
    /// The block under the feet.
    pub floor: Option<BlockState>,
    /// Where it is, if it is a real place.
    pub position: Option<IVec3>,
    /// Blocks to the nearest player.
    pub player_distance: Option<f32>,
    /// Blocks from that player to the bounds of the nearest village.
    pub village_distance: Option<f32>,
    /// Whether that player has gone without sleep for long enough, and is under the open sky.
    pub is_player_sleepless: Option<bool>,
    /// The world event that is spawning mobs here. Conditions that name an event need it.
    pub mob_event: Option<&'static str>,
}

impl Site {
    /// Some place in a biome: under the open sky, or in a dark cave.
    pub fn somewhere(biome: BiomeId, is_surface: bool, medium: Medium) -> Self {
        Self {
            biome,
            is_surface,
            medium,
            light: if is_surface { Light::SKY } else { Light::DARK },
            height: None,
            floor: None,
            position: None,
            player_distance: None,
            village_distance: None,
            is_player_sleepless: None,
            mob_event: None,
        }
    }

    /// The place of the scene where a mob's feet would be in the block at `position`.
    pub fn at(scene: &Scene, position: IVec3, is_surface: bool) -> Self {
        let terrain = &scene.terrain;
        let traits = terrain.traits(position);
        let medium = match terrain.blocks().def(terrain.block(position)).id {
            BlockId::BUBBLE_COLUMN => Medium::Bubbles,
            _ if traits.is(BlockFlags::WATER) => Medium::Water,
            _ if traits.is(BlockFlags::LAVA) => Medium::Lava,
            _ => Medium::Air,
        };
        Self {
            light: terrain.light(position),
            height: Some(position.y),
            floor: Some(terrain.block(position.saturating_sub(IVec3::Y))),
            position: Some(position),
            player_distance: scene.distance_to_player(position.as_dvec3()),
            ..Self::somewhere(terrain.biome(position), is_surface, medium)
        }
    }
}
