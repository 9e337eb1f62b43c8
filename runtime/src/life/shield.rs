//! Shields.
//!
//! One stops shots and melee blows from the front, except shots with Piercing. A ravager whose blow
//! it stops is either stunned or throws the blocker.

use crate::prelude::*;

impl Entity {
    /// The hand in which it holds up a shield, which it does by sneaking.
    #[inline]
    pub(crate) fn raised_shield(&self) -> Option<Slot> {
        let is_raised =
            |&hand: &Slot| self.is(Status::SNEAKING) && self.worn(hand).is(ItemId::SHIELD);
        Slot::HANDS.into_iter().find(is_raised)
    }
}

impl Live<'_> {
    /// Lets a raised shield take a hit that travels in `direction`. Returns whether it does.
    pub(crate) fn parry(&mut self, id: EntityId, direction: Vec3, amount: f32) -> bool {
        /// Lighter hits do not wear a shield.
        const WEARING_DAMAGE: f32 = 3.0;
        let is_frontal = self[id].body.look_direction().with_y(0.0).dot(direction) < 0.0;
        let Some(hand) = self[id].raised_shield().filter(|_| is_frontal) else { return false };
        if amount >= WEARING_DAMAGE {
            self.wear_item(id, hand, (amount + 1.0) as u32);
        }
        self.play_sound(id, "item.shield.block");
        true
    }
}
