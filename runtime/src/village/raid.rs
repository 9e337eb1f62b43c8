//! The course of a raid.
//!
//! The pack's own events turn Bad Omen into Raid Omen, and then send the player
//! `minecraft:trigger_raid`, whose `minecraft:raid_trigger` starts it. It is won when the last wave
//! is beaten, lost when no bed or no inhabitant is left, and expires on peaceful too. Raiders may
//! despawn after it.

use super::{VillageId, waves};
use crate::components::{CanJoinRaid, DwellerRole};
use crate::prelude::*;

/// The lull before each wave.
const LULL_TICKS: u32 = 300;
/// A raid that nobody has won by now is called off.
const TIME_LIMIT_TICKS: u32 = 48_000;
const HERO_TICKS: u32 = 48_000;
/// Players within this many blocks of the village's bounds become heroes.
const HERO_RANGE: f32 = 32.0;
/// Mobs inside the village are recruited within this many blocks of its centre.
const RECRUITING_RADIUS: f32 = 96.0;

/// A raid that is under way. Its raiders are the village's [`DwellerRole::Hostile`] members.
#[derive(Clone, Copy, Debug, State)]
pub struct Raid {
    /// How many waves have come.
    pub wave: u8,
    /// How many waves there are in all.
    pub waves: u8,
    /// How many raiders of this wave are left.
    pub remaining: u32,
    /// The most that this wave has had.
    pub strength: u32,
    /// When the next wave comes; none while one is being fought.
    pub next_wave_at: Option<Tick>,
    /// When it is called off.
    pub expires_at: Tick,
}

/// What a host needs to show a raid's bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum RaidNews {
    /// It has begun, and has this many waves.
    Started { waves: u8 },
    /// The wave with this number, from 1, has appeared around a point.
    Wave { number: u8, position: DVec3 },
    /// So many of the wave's `strength` are left. At 0, a lull or the victory follows.
    Raiders { remaining: u32, strength: u32 },
    /// It is over.
    Ended(RaidOutcome),
}

/// How a raid ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaidOutcome {
    /// The village held. Its inhabitants get `minecraft:start_celebrating`, and the players there
    /// become heroes.
    Won,
    /// The village fell. The raiders get `minecraft:start_celebrating`.
    Lost,
    /// It was called off. The raiders get `minecraft:raid_expired`.
    Expired,
}

impl Live<'_> {
    /// Starts a raid on a village. Returns false if there is no such village, it is being raided
    /// already, or the difficulty is peaceful.
    pub fn start_raid(&mut self, id: VillageId) -> bool {
        let (now, waves) = (self.now(), waves::count(self.env.difficulty));
        let village = self.scene.villages.get_mut(id);
        let Some(village) = village.filter(|it| !it.is_raided() && waves > 0) else { return false };
        village.raid = Some(Raid {
            wave: 0,
            waves,
            remaining: 0,
            strength: 0,
            next_wave_at: Some(now.after(LULL_TICKS)),
            expires_at: now.after(TIME_LIMIT_TICKS),
        });
        self.alarm_members(id);
        self.output(Output::Raid { village: id, news: RaidNews::Started { waves } });
        true
    }

    /// Ends the raid on a village. Returns false if there was none.
    pub fn end_raid(&mut self, id: VillageId, outcome: RaidOutcome) -> bool {
        let Scene { villages, entities, .. } = &mut self.scene;
        let Some(village) = villages.get_mut(id).filter(|it| it.is_raided()) else { return false };
        village.raid = None;
        let is_hero = |it: &&Entity| {
            outcome == RaidOutcome::Won
                && !it.is(Status::SPECTATOR)
                && village.distance(it.position()) <= HERO_RANGE
        };
        let heroes = Vec::from_iter(entities.players().filter(is_hero).map(|it| it.id));
        let (told, event) = match outcome {
            RaidOutcome::Won => (DwellerRole::Inhabitant, "minecraft:start_celebrating"),
            RaidOutcome::Lost => (DwellerRole::Hostile, "minecraft:start_celebrating"),
            RaidOutcome::Expired => (DwellerRole::Hostile, "minecraft:raid_expired"),
        };
        for (member, role) in Vec::from_iter(village.members.iter().map(|(&id, it)| (id, it.role)))
        {
            if let Some(mob) = self.entity_mut(member) {
                mob.status.remove(Status::ALARMED);
            }
            if role == told {
                self.fire_named(member, event);
            }
        }
        for hero in heroes {
            self.add_effect(hero, Effect::VillageHero, 0, HERO_TICKS);
        }
        self.output(Output::Raid { village: id, news: RaidNews::Ended(outcome) });
        true
    }

    /// Takes a raid one step further.
    pub(super) fn wage_raid(&mut self, id: VillageId) -> Option<()> {
        let village = self.villages.get(id)?;
        let mut raid = village.raid?;
        let outcome = if village.is_deserted() {
            Some(RaidOutcome::Lost)
        } else if raid.expires_at <= self.now() || self.env.difficulty == Difficulty::Peaceful {
            Some(RaidOutcome::Expired)
        } else {
            self.advance_raid(id, &mut raid)
        };
        self.scene.villages.get_mut(id)?.raid = Some(raid);
        self.end_raid(id, outcome?).then_some(())
    }

    /// Sends the next wave when it is due, and counts the one that is being fought.
    fn advance_raid(&mut self, village: VillageId, raid: &mut Raid) -> Option<RaidOutcome> {
        if let Some(due) = raid.next_wave_at {
            let position = (due <= self.now()).then(|| self.send_wave(village, raid.wave))??;
            (raid.wave, raid.strength, raid.next_wave_at) = (raid.wave + 1, 0, None);
            let news = RaidNews::Wave { number: raid.wave, position };
            self.output(Output::Raid { village, news });
        }
        self.recruit(village);
        let remaining = self.villages.get(village)?.members(DwellerRole::Hostile).count() as u32;
        if std::mem::replace(&mut raid.remaining, remaining) != remaining {
            raid.strength = raid.strength.max(remaining);
            let news = RaidNews::Raiders { remaining, strength: raid.strength };
            self.output(Output::Raid { village, news });
        }
        raid.next_wave_at = (remaining == 0).then(|| self.now().after(LULL_TICKS));
        (remaining == 0 && raid.wave >= raid.waves).then_some(RaidOutcome::Won)
    }

    fn recruit(&mut self, id: VillageId) -> Option<()> {
        let village = self.villages.get(id)?;
        let is_free = |it: &Entity| {
            it.has::<CanJoinRaid>()
                && it.dwelling().village.is_none()
                && village.distance(it.position()) == 0.0
        };
        let center = village.center().as_dvec3();
        for mob in self.entities.ids_within(center, RECRUITING_RADIUS, Class::LIVING, is_free) {
            self.fire_named(mob, "minecraft:spawn_for_raid");
            self.join_village(mob, id, DwellerRole::Hostile);
        }
        Some(())
    }
}
