//! Tests of what holds everywhere. They ignore their subject.

use super::GameRule;
use crate::prelude::*;

/// Whether the sun is up.
#[filter]
#[inline]
pub fn is_daytime(cx: &FilterCx<'_>) -> bool {
    cx.scene.env.is_day()
}

/// The time of day, from 0 at noon through 0.5 at midnight up to 1.
#[filter]
#[inline]
pub fn clock_time(cx: &FilterCx<'_>) -> f32 {
    const NOON: f32 = 6000.0;
    let days = (cx.scene.env.time_of_day() as f32 - NOON) / Environment::DAY_TICKS as f32;
    if days < 0.0 { days + 1.0 } else { days }
}

/// Ticks since dawn, from 0 to 23,999.
#[filter]
#[inline]
pub fn hourly_clock_time(cx: &FilterCx<'_>) -> i32 {
    cx.scene.env.time_of_day() as i32
}

/// The moon's phase, from 0 (full) through 4 (new) to 7.
#[filter]
#[inline]
pub fn moon_phase(cx: &FilterCx<'_>) -> i32 {
    cx.scene.env.moon_phase() as i32
}

/// How full the moon is, from 0 to 1.
#[filter]
#[inline]
pub fn moon_intensity(cx: &FilterCx<'_>) -> f32 {
    cx.scene.env.moon_fullness()
}

/// The difficulty.
#[filter]
#[inline]
pub fn is_difficulty(cx: &FilterCx<'_>) -> Difficulty {
    cx.scene.env.difficulty
}

/// Whether this is the Overworld.
#[filter]
#[inline]
pub fn in_overworld(cx: &FilterCx<'_>) -> bool {
    cx.scene.env.dimension == Dimension::Overworld
}

/// Whether this is the Nether.
#[filter]
#[inline]
pub fn in_nether(cx: &FilterCx<'_>) -> bool {
    cx.scene.env.dimension == Dimension::Nether
}

/// Whether the game rule that `domain` names is on.
#[filter]
#[inline]
pub fn is_game_rule(cx: &FilterCx<'_>, domain: GameRule) -> bool {
    domain.is_on(&cx.scene.env)
}

/// Passes one time in `value`.
#[filter(random)]
#[inline]
pub fn random_chance(cx: &FilterCx<'_>, value: i32) -> bool {
    cx.rng.below(value.max(1) as u32) == 0
}

/// Whether the dimension has this weather.
#[filter]
#[inline]
pub fn weather(cx: &FilterCx<'_>, value: WeatherKind) -> bool {
    let now = if in_overworld(cx) { cx.scene.env.weather } else { Weather::Clear };
    let is_cold = || cx.biome_of(Subject::This).is_some_and(BiomeDef::is_snowy);
    value.describes((now, matches!(value, WeatherKind::Rain | WeatherKind::Snow) && is_cold()))
}

/// An old name of `weather`.
#[filter]
#[inline]
pub fn is_weather(cx: &FilterCx<'_>, value: WeatherKind) -> bool {
    weather(cx, value)
}

/// Weather that a filter can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum WeatherKind {
    /// Nothing falls.
    Clear,
    /// Rain or snow falls.
    Precipitation,
    /// Rain falls.
    Rain,
    /// Snow falls.
    Snow,
    /// A storm rages.
    #[json(alias = "thunder")]
    Thunderstorm,
}

impl WeatherKind {
    #[inline]
    pub(super) fn describes(self, (weather, is_cold): (Weather, bool)) -> bool {
        let is_falling = weather != Weather::Clear;
        match self {
            Self::Clear => !is_falling,
            Self::Precipitation => is_falling,
            Self::Rain => is_falling && !is_cold,
            Self::Snow => is_falling && is_cold,
            Self::Thunderstorm => weather == Weather::Thunder,
        }
    }
}
