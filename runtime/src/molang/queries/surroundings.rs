//! Queries about the ground and the biome.

use crate::prelude::*;

/// Columns farther than this may not be loaded, and what is loaded must not affect results.
const MAX_COLUMN_DISTANCE: f64 = 32.0;

/// The height just above the highest block or fluid at x and z; 0 if that is over 32 blocks away.
#[query(alias = "heightmap")]
#[inline]
pub fn above_top_solid(cx: &FilterCx<'_>, this: &Entity, x: f32, z: f32) -> f32 {
    let place = DVec3::new(x.into(), this.position().y, z.into());
    let is_near = (place - this.position()).abs().cmple(DVec3::splat(MAX_COLUMN_DISTANCE)).all();
    if is_near { cx.scene.terrain.surface_y(block_of(place)) as f32 } else { 0.0 }
}

/// Whether the biome that it is in has any of the tags.
#[query(alias = "has_biome_tag")]
#[inline]
pub fn entity_biome_has_any_tags(cx: &FilterCx<'_>, this: &Entity, tags: &[&str]) -> bool {
    tags.iter().any(|tag| is_in_tagged_biome(cx, this, tag))
}

/// Whether the biome that it is in has all of the tags.
#[query]
#[inline]
pub fn entity_biome_has_all_tags(cx: &FilterCx<'_>, this: &Entity, tags: &[&str]) -> bool {
    tags.iter().all(|tag| is_in_tagged_biome(cx, this, tag))
}

/// Whether it is in one of the biomes.
#[query]
#[inline]
pub fn entity_biome_has_any_identifier(cx: &FilterCx<'_>, this: &Entity, biomes: &[&str]) -> bool {
    let own = cx.scene.biome(this.block_position()).name;
    biomes.iter().any(|&name| goes_by(own, name))
}

fn is_in_tagged_biome(cx: &FilterCx<'_>, this: &Entity, tag: &str) -> bool {
    let names = cx.scene.registry.biomes.tags;
    cx.scene
        .biome(this.block_position())
        .tags
        .iter()
        .any(|own| names.get(own.0 as usize) == Some(&tag))
}
