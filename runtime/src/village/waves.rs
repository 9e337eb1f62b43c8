//! Who comes in each wave of a raid, and where.
//!
//! There are 3 waves on easy, 5 on normal and 7 on hard. With no dry ground, a wave waits.

use Raider::*;

use super::VillageId;
use crate::components::DwellerRole;
use crate::prelude::*;

/// A member of a wave.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Raider {
    Pillager,
    Vindicator,
    Witch,
    Evoker,
    Ravager,
    PillagerOnRavager,
    EvokerOnRavager,
}

/// The first of each wave is its captain.
const WAVES: [&[(Raider, u8)]; 7] = [
    &[(Pillager, 4)],
    &[(Pillager, 3), (Vindicator, 2)],
    &[(Pillager, 3), (Ravager, 1)],
    &[(Pillager, 3), (Witch, 3)],
    &[(Pillager, 1), (Vindicator, 4), (Evoker, 1), (PillagerOnRavager, 1)],
    &[(Pillager, 5), (Vindicator, 2), (Evoker, 1)],
    &[(Vindicator, 6), (Witch, 1), (Evoker, 2), (PillagerOnRavager, 1), (EvokerOnRavager, 1)],
];
/// How far from the village's centre a wave appears, in blocks. Nearer rings are the last resort.
const RINGS: [f32; 3] = [48.0, 32.0, 16.0];
const TRIES_PER_RING: usize = 8;
/// How far above or below the village's centre it appears.
const HEIGHT_REACH: i32 = 24;
/// How far its members stand from the middle of the wave.
const SPREAD: i32 = 2;
/// The room that the largest raider needs.
const ROOM: Vec2 = Vec2::new(2.0, 2.2);

/// How many waves a raid has.
pub(super) fn count(difficulty: Difficulty) -> u8 {
    match difficulty {
        Difficulty::Peaceful => 0,
        Difficulty::Easy => 3,
        Difficulty::Normal => 5,
        Difficulty::Hard => 7,
    }
}

impl Live<'_> {
    /// Creates the wave with this number, from 0, and says where. Returns `None` if there is no
    /// ground for it or none of it could be created, so that it is tried again.
    pub(super) fn send_wave(&mut self, id: VillageId, number: u8) -> Option<DVec3> {
        let (wave, center) = (WAVES.get(usize::from(number))?, self.villages.get(id)?.center());
        let mut rings = RINGS.into_iter().flat_map(|it| std::iter::repeat_n(it, TRIES_PER_RING));
        let muster = rings.find_map(|radius| {
            let offset = direction_of(self.rng.between(-180.0, 180.0)) * radius;
            self.dry_floor(center + offset.as_ivec3(), HEIGHT_REACH)
        })?;
        let mut captain = None;
        for raider in wave.iter().flat_map(|&(it, count)| std::iter::repeat_n(it, count.into())) {
            let [x, z] = [(); 2].map(|()| self.rng.int_between(-SPREAD, SPREAD));
            let spot = self.dry_floor(block_of(muster) + IVec3::new(x, 0, z), SPREAD);
            captain = captain.or(self.enlist(id, raider, spot.unwrap_or(muster)));
        }
        self.fire_named(captain?, "minecraft:promote_to_illager_captain");
        self.play_sound(captain?, "raid.horn");
        Some(muster)
    }

    fn dry_floor(&mut self, middle: IVec3, reach: i32) -> Option<DVec3> {
        // The ground is usually far from every entity, so it has to be fetched.
        self.block(middle);
        let is_dry = |&spot: &DVec3| !self.terrain.traits(block_of(spot)).is(BlockFlags::FLUID);
        self.highest_floor(middle, reach, ROOM).filter(is_dry)
    }

    fn enlist(&mut self, id: VillageId, raider: Raider, spot: DVec3) -> Option<EntityId> {
        let spawn = Spawn::of(self.registry.raider(raider)?, spot, SpawnCause::Raid)?;
        let mob = self.spawn(spawn).ok().filter(|&mob| self.entity(mob).is_some())?;
        for member in [mob].into_iter().chain(self[mob].extra.riders.clone()) {
            self.join_village(member, id, DwellerRole::Hostile);
        }
        Some(mob)
    }
}
