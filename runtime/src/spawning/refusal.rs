//! Whether a condition holds at a site, and why not.

use super::{AboveBlocks, Candidate, Medium, Pool, Site};
use crate::prelude::*;

/// Why a condition does not hold at a site.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)] // Each message is its variant's description.
pub enum Refusal {
    #[error("it lacks `spawns_on_surface`")]
    NotOnSurface,
    #[error("it lacks `spawns_underground`")]
    NotUnderground,
    #[error("it does not spawn in {}", format!("{_0:?}").to_lowercase())]
    Medium(Medium),
    #[error("it needs a difficulty {}", format!("from {min:?} to {max:?}").to_lowercase())]
    Difficulty { min: Difficulty, max: Difficulty },
    #[error("its biome filter fails: {0}")]
    Biome(Filter),
    #[error("it needs light from {min} to {max}, and the light is {level}")]
    Light { level: i32, min: i32, max: i32 },
    #[error("monsters in the Overworld need a place that no block lights")]
    BlockLight,
    #[error("it needs a height from {min} to {max}")]
    Height { min: f32, max: f32 },
    #[error("it needs the nearest player {min} to {max} blocks away")]
    Distance { min: f32, max: f32 },
    #[error("it does not spawn on or above this block")]
    Floor,
    #[error("it spawns only during `{}`", _0.escape_debug())]
    MobEvent(&'static str),
    #[error("the world's age is outside its `world_age_filter`")]
    WorldAge,
    #[error("the player is too near a village")]
    Village,
    #[error("it comes only for a player under the open sky who has not slept for days")]
    Rested,
    #[error("it spawns only in dark swamps by moonlight, and below height 40 in one chunk in ten")]
    NoSlimes,
    #[error("its density limit here is 0")]
    Density,
    #[error("it has no weight")]
    Weightless,
}

impl Candidate {
    /// The first reason why it cannot spawn at `site`; none if it can.
    pub fn refusal(self, scene: &Scene, site: &Site, rng: &Rng) -> Option<Refusal> {
        self.check_ground(scene, site)
            .and_then(|()| self.check_world(&scene.env, site))
            .and_then(|()| self.check_biome(scene, site, rng))
            .and_then(|()| self.check_light(&scene.env, site))
            .and_then(|()| self.check_surroundings(site))
            .and_then(|()| self.check_habitat(scene, site, rng))
            .err()
    }

    fn check_ground(self, scene: &Scene, site: &Site) -> Result<(), Refusal> {
        let it = self.condition;
        let swims = it.underwater || it.in_lava;
        let is_at_any_depth = swims && !it.on_surface && !it.underground;
        need(!site.is_surface || it.on_surface || is_at_any_depth, Refusal::NotOnSurface)?;
        need(site.is_surface || it.underground || is_at_any_depth, Refusal::NotUnderground)?;
        let suits = match site.medium {
            Medium::Air => !swims,
            Medium::Water => it.underwater,
            Medium::Bubbles => it.underwater && !it.not_in_bubbles,
            Medium::Lava => it.in_lava,
        };
        need(suits, Refusal::Medium(site.medium))?;
        let Some(floor) = site.floor else { return Ok(()) };
        let is_allowed = it.on_blocks.is_empty() || BlockMatch::any(it.on_blocks, floor);
        need(is_allowed && !BlockMatch::any(it.not_on_blocks, floor), Refusal::Floor)?;
        let is_above = |AboveBlocks { blocks, distance }: &AboveBlocks| match site.position {
            Some(feet) => (1..=*distance).any(|depth| {
                BlockMatch::any(blocks, scene.terrain.block(feet.saturating_sub(IVec3::Y * depth)))
            }),
            None => *distance > 1 || BlockMatch::any(blocks, floor),
        };
        need(it.above_blocks.as_ref().is_none_or(is_above), Refusal::Floor)
    }

    fn check_world(self, env: &Environment, site: &Site) -> Result<(), Refusal> {
        let it = self.condition;
        let (min, max) = (it.difficulty.min, it.difficulty.max);
        need((min..=max).contains(&env.difficulty), Refusal::Difficulty { min, max })?;
        if let Some(wanted) = &it.mob_event {
            need(site.mob_event == Some(wanted.event), Refusal::MobEvent(wanted.event))?;
        }
        let age_seconds = (env.age_ticks / u64::from(TICKS_PER_SECOND)) as f32;
        let is_young_enough = it.world_age.max < 0.0 || age_seconds <= it.world_age.max;
        need(age_seconds >= it.world_age.min && is_young_enough, Refusal::WorldAge)
    }

    fn check_biome(self, scene: &Scene, site: &Site, rng: &Rng) -> Result<(), Refusal> {
        let block = site.position.or(site.height.map(|height| IVec3::Y * height));
        let occasion = Occasion { block, biome: Some(site.biome), ..Occasion::ALONE };
        let cx = FilterCx { scene, rng, this: None, other: None, occasion: &occasion };
        need(self.condition.biome.passes(&cx), Refusal::Biome(self.condition.biome))
    }

    fn check_light(self, env: &Environment, site: &Site) -> Result<(), Refusal> {
        let range = &self.condition.brightness;
        let dimming = match (range.adjust_for_weather, &self.condition.mob_event) {
            (true, _) => env.sky_dimming(),
            // Patrols ask for darkness yet march in the open, so only lamps can count for them.
            (false, Some(_)) if range.min == 0 => u8::MAX,
            (false, _) => 0,
        };
        let (level, min, max) = (site.light.level(dimming).into(), range.min, range.max);
        need((min..=max).contains(&level), Refusal::Light { level, min, max })?;
        let shuns_lamps = self.rule.pool == Pool::Monster && env.dimension == Dimension::Overworld;
        need(!shuns_lamps || site.light.block() == 0, Refusal::BlockLight)
    }

    fn check_surroundings(self, site: &Site) -> Result<(), Refusal> {
        let it = self.condition;
        if let (Some(range), Some(height)) = (&it.height, site.height) {
            let (min, max) = (range.min, range.max);
            need((min..=max).contains(&(height as f32)), Refusal::Height { min, max })?;
        }
        if let Some(distance) = site.player_distance {
            let (min, max) = (it.distance.min, it.distance.max);
            need((min..=max).contains(&distance), Refusal::Distance { min, max })?;
        }
        if let (Some(village), Some(distance)) = (&it.village, site.village_distance) {
            need(
                distance > village.distance.max(village.village_border_tolerance),
                Refusal::Village,
            )?;
        }
        need(it.density.limit(site.is_surface) != Some(0), Refusal::Density)?;
        need(it.weight.default > 0 || it.mob_event.is_some(), Refusal::Weightless)
    }
}

fn need(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
