//! Breaking boats and minecarts.
//!
//! It takes 4 damage, or one blow from a player in creative mode. The vehicle drops its load, and
//! its item unless a creative player broke it. Fire lights a TNT minecart, and a blast sets it off
//! at once.

use crate::prelude::*;

impl Live<'_> {
    /// Changes what a blow does to a vehicle. Returns false if it does no damage.
    pub(crate) fn strike_vehicle(&mut self, id: EntityId, damage: &mut Damage) -> bool {
        if self.is_by_builder(damage) {
            damage.amount = f32::MAX;
        }
        let is_spark = damage.cause.is_fire() || damage.cause.is_explosion();
        let fuse = self.registry.fuse_of(&self[id], damage.cause.is_explosion());
        let Some(fuse) = fuse.filter(|_| is_spark && self.env.allows(GameRules::TNT_EXPLODES))
        else {
            return true;
        };
        if !self[id].has::<crate::components::IsIgnited>() {
            self.fire(id, fuse);
        }
        false
    }

    /// Drops the item that a broken vehicle was made from.
    pub(crate) fn drop_wreck(&mut self, id: EntityId, damage: &Damage) {
        if let Some(item) = self[id].vehicle_item().filter(|_| !self.is_by_builder(damage)) {
            self.drop_item(self[id].center(), ItemStack::new(item, 1));
        }
    }

    fn is_by_builder(&self, damage: &Damage) -> bool {
        damage.attacker.and_then(|id| self.entity(id)).is_some_and(|it| it.is(Status::CREATIVE))
    }
}
