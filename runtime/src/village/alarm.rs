//! Bells, and those who harm a village.
//!
//! A player's standing starts at the founder's `first_founding_reward`, if the player was inside
//! the village as it was founded. Striking an inhabitant costs 1, or a baby 3. Killing an
//! inhabitant costs 2, or a defender 5.

use super::VillageId;
use crate::components::{DwellerRole, Hide, IsBaby};
use crate::prelude::*;

/// How far a bell is heard, in blocks.
const BELL_RADIUS: f32 = 32.0;
/// How long defenders go after someone who struck a member.
const GRUDGE_TICKS: u32 = 300;

impl Live<'_> {
    /// Sends the mobs with `minecraft:hide` around a bell into hiding. Returns false, and does
    /// nothing, if there is no bell at that position.
    pub fn ring_bell(&mut self, bell: IVec3) -> bool {
        let is_bell = self.block(bell).is(BlockId::BELL);
        if is_bell {
            let hearers =
                self.entities.ids_within(center_of(bell), BELL_RADIUS, Class::LIVING, |_| true);
            hearers.into_iter().for_each(|id| self.alarm(id));
        }
        is_bell
    }

    /// Raises or lowers what a village thinks of a player.
    pub fn change_standing(&mut self, id: VillageId, player: EntityId, change: i32) {
        if let Some(village) = self.scene.villages.get_mut(id).filter(|_| player.is_player()) {
            village.change_standing(player, change);
        }
    }

    pub(super) fn alarm_members(&mut self, id: VillageId) {
        let members = self.villages.get(id).into_iter().flat_map(|it| it.members.keys().copied());
        Vec::from_iter(members).into_iter().for_each(|member| self.alarm(member));
    }

    fn alarm(&mut self, id: EntityId) {
        if let Some(mob) = self.entity_mut(id).filter(|it| it.has::<Hide>()) {
            mob.status.insert(Status::ALARMED);
        }
    }

    /// Has a mob's village hold a blow, or a killing, against whoever dealt it.
    pub(crate) fn report_harm(
        &mut self,
        me: EntityId,
        role: DwellerRole,
        offender: EntityId,
        is_fatal: bool,
    ) -> Option<()> {
        let cost = match (role, is_fatal) {
            (DwellerRole::Inhabitant, false) if self[me].has::<IsBaby>() => 3,
            (DwellerRole::Inhabitant, false) => 1,
            (DwellerRole::Inhabitant, true) => 2,
            (DwellerRole::Defender, true) => 5,
            _ => return None,
        };
        let (id, until) = (self[me].dwelling().village?, self.now().after(GRUDGE_TICKS));
        self.change_standing(id, offender, -cost);
        let village = self.scene.villages.get_mut(id)?;
        if village.members.get(&offender).is_none_or(|it| it.role == DwellerRole::Hostile) {
            village.offenders.insert(offender, until);
        }
        Some(())
    }
}
