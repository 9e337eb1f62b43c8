//! Where the game lets some mobs spawn, beyond what their rules say.
//!
//! Swamps give more slimes the fuller the moon.

use super::{Candidate, Refusal, Site};
use crate::prelude::*;
use crate::world::column_of;

/// One chunk in this many has slimes in its depths.
const SLIME_CHUNK_ODDS: u32 = 10;
const SLIME_CHUNK_CEILING: i32 = 40;
const SWAMP_TAGS: [&str; 3] = ["spawns_slimes_on_surface", "swamp", "mangrove_swamp"];
const SWAMP_HEIGHTS: std::ops::Range<i32> = 50..70;
const SWAMP_MAX_LIGHT: u8 = 7;

impl Candidate {
    pub(super) fn quirks(self, registry: &Registry) -> Quirks {
        let of = |id| Quirks::of(registry.entity(id).runtime_identifier);
        self.rule.entity.map(of).unwrap_or_default()
    }

    pub(super) fn check_habitat(
        self,
        scene: &Scene,
        site: &Site,
        rng: &Rng,
    ) -> Result<(), Refusal> {
        let quirks = self.quirks(scene.registry);
        if quirks.contains(Quirks::HUNTS_THE_SLEEPLESS) && site.is_player_sleepless == Some(false) {
            Err(Refusal::Rested)
        } else if quirks.contains(Quirks::OOZES_UP) && !suits_slimes(scene, site, rng) {
            Err(Refusal::NoSlimes)
        } else {
            Ok(())
        }
    }
}

fn suits_slimes(scene: &Scene, site: &Site, rng: &Rng) -> bool {
    let Some(feet) = site.position else { return true };
    if feet.y < SLIME_CHUNK_CEILING {
        let [x, z] = column_of(feet).to_array().map(|it| u64::from(it.cast_unsigned()));
        return Rng::new(x << 32 | z).below(SLIME_CHUNK_ODDS) == 0;
    }
    let biomes = &scene.registry.biomes;
    let has_tag =
        |name| biomes.find_tag(name).is_some_and(|tag| biomes.get(site.biome).has_tag(tag));
    SWAMP_HEIGHTS.contains(&feet.y)
        && site.light.level(scene.env.sky_dimming()) <= SWAMP_MAX_LIGHT
        && SWAMP_TAGS.into_iter().any(has_tag)
        && rng.chance(scene.env.moon_fullness())
}
