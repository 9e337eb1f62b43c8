//! Tests of the subject's biome.

use crate::prelude::*;
use crate::world::BiomeType;

/// Whether the subject's biome has the tag.
#[filter]
#[inline]
pub fn has_biome_tag(biome: &BiomeDef, value: BiomeTagId) -> bool {
    biome.has_tag(value)
}

/// Whether the subject's biome is of this class.
#[filter]
#[inline]
pub fn is_biome(biome: &BiomeDef, value: BiomeType) -> bool {
    biome.class == value
}

/// Whether the subject's biome is as wet as a jungle or a swamp.
#[filter]
#[inline]
pub fn is_humid(biome: &BiomeDef) -> bool {
    biome.is_humid
}

/// Whether the subject's biome is cold enough for snow to lie.
#[filter]
#[inline]
pub fn is_snow_covered(biome: &BiomeDef) -> bool {
    biome.is_snowy()
}

/// The temperature of the subject's biome: 0 for snowy plains, 0.8 for plains, 2 for a desert.
#[filter]
#[inline]
pub fn is_temperature_value(biome: &BiomeDef) -> f32 {
    biome.temperature
}

/// The climate of the subject's biome.
#[filter]
#[inline]
pub fn is_temperature_type(biome: &BiomeDef) -> Climate {
    match biome.temperature {
        _ if biome.class == BiomeType::Ocean => Climate::Ocean,
        ..0.2 => Climate::Cold,
        ..1.0 => Climate::Mild,
        _ => Climate::Warm,
    }
}

/// How warm a biome is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Json)]
pub enum Climate {
    /// Any ocean.
    Ocean,
    /// Colder than 0.2.
    Cold,
    /// From 0.2 up to 1.
    Mild,
    /// 1 or warmer.
    Warm,
}
