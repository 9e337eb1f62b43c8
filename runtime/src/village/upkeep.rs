//! What villages do by themselves: forget what is gone, raise golems, and end.

use super::{Village, VillageId};
use crate::ai::PoiType;
use crate::components::DwellerRole;
use crate::prelude::*;

/// Ticks between updates of [`Status::IN_VILLAGE`].
const ROUND_TICKS: u32 = 20;
/// Ticks between one village's checks of its sites and members.
const UPKEEP_TICKS: u32 = 100;
const DAY_TICKS: u32 = Environment::DAY_TICKS as u32;

const GOLEM_MIN_BEDS: usize = 20;
const INHABITANTS_PER_GOLEM: usize = 10;
/// A village that may raise a golem does so once in this many ticks, on average.
const GOLEM_TICKS: f32 = 700.0;
/// A player must be within this many blocks of the village's bounds.
const GOLEM_PLAYER_RANGE: f32 = 80.0;
/// How far from the centre a golem appears.
const GOLEM_REACH: IVec3 = IVec3::new(8, 6, 8);
const GOLEM_TRIES: u32 = 10;
/// The room that a golem needs, in blocks.
const GOLEM_ROOM: Vec2 = Vec2::new(1.4, 2.9);

impl Live<'_> {
    /// The villages' part of a tick.
    #[inline]
    pub(crate) fn tend_villages(&mut self) {
        if self.now().0.is_multiple_of(ROUND_TICKS) {
            self.make_round();
        }
    }

    fn make_round(&mut self) {
        let is_due =
            |it: &&Village| it.upkeep_due <= self.now() && self.terrain.is_loaded(it.center());
        for id in Vec::from_iter(self.villages.iter().filter(is_due).map(Village::id)) {
            self.keep_up(id);
        }
        for id in Vec::from_iter(self.villages.iter().filter(|it| it.is_raided()).map(Village::id))
        {
            self.wage_raid(id);
        }
        let Scene { entities, villages, .. } = &mut self.scene;
        let is_any = !villages.by_id.is_empty();
        for entity in entities.all_mut() {
            let is_inside = is_any && villages.within(entity.position(), 0.0).next().is_some();
            entity.status.set(Status::IN_VILLAGE, is_inside);
        }
    }

    fn keep_up(&mut self, id: VillageId) -> Option<()> {
        let Scene { entities, villages, terrain, now, .. } = &mut self.scene;
        let village = villages.get_mut(id)?;
        village.upkeep_due = now.after(UPKEEP_TICKS);
        village.resurvey(terrain);
        village.offenders.retain(|_, until| *until > *now);
        let mut lost = Vec::new();
        for (&id, member) in &mut village.members {
            member.absent_ticks = if entities.get(id).is_some() {
                0
            } else {
                member.absent_ticks.saturating_add(UPKEEP_TICKS)
            };
            lost.extend((member.absent_ticks > DAY_TICKS).then_some(id));
        }
        lost.into_iter().for_each(|member| village.dismiss(member));

        if village.is_raided() {
            self.alarm_members(id);
        } else if village.is_deserted() {
            villages.by_id.remove(&id);
        }
        self.raise_golem(id)
    }

    fn raise_golem(&mut self, id: VillageId) -> Option<()> {
        let village = self.villages.get(id).filter(|it| self.needs_golem(it))?;
        if !self.rng.chance(UPKEEP_TICKS as f32 / GOLEM_TICKS) {
            return None;
        }
        let spot = (0..GOLEM_TRIES).find_map(|_| self.golem_spot(village.center()))?;
        let golem = self
            .spawn(Spawn::of(self.registry.village_golem()?, spot, SpawnCause::Natural)?)
            .ok()?;
        self.join_village(golem, id, DwellerRole::Defender);
        Some(())
    }

    /// Everyone must have a bed, and three in four must have worked in the last day.
    fn needs_golem(&self, village: &Village) -> bool {
        if !self.env.allows(GameRules::DO_MOB_SPAWNING)
            || village.sites(PoiType::Bed).len() < GOLEM_MIN_BEDS
        {
            return false;
        }
        let people = || {
            village
                .members(DwellerRole::Inhabitant)
                .filter_map(|id| self.entity(id))
                .map(Entity::dwelling)
        };
        let workers = people().filter(|it| self.now().since(it.worked_at) <= DAY_TICKS).count();
        village.members(DwellerRole::Defender).count() < people().count() / INHABITANTS_PER_GOLEM
            && people().all(|it| it.bed.is_some())
            && workers * 4 >= people().count() * 3
            && self
                .entities
                .players()
                .any(|it| village.distance(it.position()) <= GOLEM_PLAYER_RANGE)
    }

    /// The highest floor with room for a golem, in a random line of blocks near the centre.
    fn golem_spot(&self, center: IVec3) -> Option<DVec3> {
        let aside = |reach: i32| self.rng.int_between(-reach, reach);
        let middle = center + IVec3::new(aside(GOLEM_REACH.x), 0, aside(GOLEM_REACH.z));
        self.highest_floor(middle, GOLEM_REACH.y, GOLEM_ROOM)
    }

    /// The highest safe floor with this much room, at most `reach` blocks above or below a block.
    pub(super) fn highest_floor(&self, middle: IVec3, reach: i32, room: Vec2) -> Option<DVec3> {
        let fits = |&at: &IVec3| {
            self.terrain.traits(at - IVec3::Y).is(BlockFlags::SPAWN_FLOOR)
                && !self.terrain.traits(at).is(BlockFlags::HAZARD)
                && self.terrain.is_clear(Bounds::standing(floor_of(at), room))
        };
        (-reach..=reach).rev().map(|rise| middle + IVec3::Y * rise).find(fits).map(floor_of)
    }
}
