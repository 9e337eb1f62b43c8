//! Tests of the block that the subject is in.

use super::{WeatherKind, in_overworld};
use crate::prelude::*;
use crate::world::StateValue;

/// Whether the subject, usually `block`, is this block.
#[filter]
#[inline]
pub fn is_block(cx: &FilterCx<'_>, position: IVec3, value: BlockMatch) -> bool {
    value.matches(cx.scene.terrain.block(position))
}

/// Whether the subject's feet are in this block.
#[filter]
#[inline]
pub fn in_block(cx: &FilterCx<'_>, position: IVec3, value: BlockMatch) -> bool {
    is_block(cx, position, value)
}

/// Whether the subject, usually `block`, holds water.
#[filter]
#[inline]
pub fn is_waterlogged(cx: &FilterCx<'_>, position: IVec3) -> bool {
    cx.scene.terrain.traits(position).is(BlockFlags::WATER)
}

/// Whether blocks keep the sky's full light from the subject.
#[filter]
#[inline]
pub fn is_underground(cx: &FilterCx<'_>, position: IVec3) -> bool {
    !cx.scene.terrain.sees_sky(position)
}

/// The light at the subject, from 0 to 15, with the sky dimmed by night and weather.
#[filter]
#[inline]
pub fn light_level(cx: &FilterCx<'_>, position: IVec3) -> i32 {
    cx.scene.light_level(position).into()
}

/// How bright it looks at the subject, from 0 to 1. Light level 12 gives 0.5.
#[filter]
#[inline]
pub fn is_brightness(cx: &FilterCx<'_>, position: IVec3) -> f32 {
    let share = light_level(cx, position) as f32 / 15.0;
    share / (4.0 - 3.0 * share)
}

/// The height of the subject's feet.
#[filter]
#[inline]
pub fn is_altitude(position: IVec3) -> i32 {
    position.y
}

/// Whether the subject is among the Overworld's clouds, at heights 192 to 195.
#[filter]
#[inline]
pub fn in_clouds(cx: &FilterCx<'_>, position: IVec3) -> bool {
    in_overworld(cx) && (192..196).contains(&position.y)
}

/// The strongest `redstone_signal` state of the block at the subject and the six beside it, or
/// 15 beside a block of redstone. Working out circuits is up to the host.
#[filter(slow)]
#[inline]
pub fn redstone_strength_at_position(cx: &FilterCx<'_>, position: IVec3) -> i32 {
    let terrain = &cx.scene.terrain;
    let strength = |offset: IVec3| {
        let state = terrain.block(position.saturating_add(offset));
        let block = terrain.blocks().def(state);
        match block.value(state, "redstone_signal") {
            Some(StateValue::Int(signal)) => signal,
            _ if block.id == BlockId::REDSTONE_BLOCK => 15,
            _ => 0,
        }
    };
    IVec3::AXES
        .into_iter()
        .flat_map(|axis| [axis, -axis])
        .map(strength)
        .fold(strength(IVec3::ZERO), i32::max)
}

/// Whether the subject is out in this weather. Under a roof, and in a dry biome, it is clear.
#[filter]
#[inline]
pub fn weather_at_position(cx: &FilterCx<'_>, position: IVec3, value: WeatherKind) -> bool {
    value.describes(falling_at(cx, position))
}

#[inline]
pub(super) fn is_rained_on(cx: &FilterCx<'_>, position: IVec3) -> bool {
    WeatherKind::Rain.describes(falling_at(cx, position))
}

/// The weather that reaches a position, and whether it falls as snow.
#[inline]
fn falling_at(cx: &FilterCx<'_>, position: IVec3) -> (Weather, bool) {
    let Scene { registry, terrain, env, .. } = cx.scene;
    if env.weather == Weather::Clear || !in_overworld(cx) || !terrain.is_exposed(position) {
        return (Weather::Clear, false);
    }
    let biome = registry.biomes.get(terrain.biome(position));
    (if biome.downfall > 0.0 { env.weather } else { Weather::Clear }, biome.is_snowy())
}
