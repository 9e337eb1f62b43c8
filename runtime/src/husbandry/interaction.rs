//! Carrying out one entry of `minecraft:interact`.

use crate::components::{CopperEvent, Interaction};
use crate::prelude::*;

const HAND: Place = Place::Worn(Slot::MainHand);

impl Interaction {
    pub(crate) fn applies(&self, live: &Live<'_>, me: EntityId, player: EntityId) -> bool {
        let is_busy = (self.admire || self.barter) && !live[me].worn(Slot::OffHand).is_empty();
        !is_busy
            && live.now().since(live[me].combat.attacked_at)
                >= ticks(self.cooldown_after_being_attacked)
            && live.passes(me, self.on_interact.filters, &Occasion::with(player))
    }

    pub(crate) fn take_place(&self, live: &mut Live<'_>, me: EntityId, player: EntityId) {
        if live[me].loadout.quirks.contains(Quirks::CURABLE) {
            live.note_healer(me, player);
        }
        self.show(live, me, player);
        self.exchange_items(live, me, player);
        self.give_rewards(live, me, player);
        match self.health_amount as f32 {
            gain @ 0.0.. => live.heal(me, gain),
            loss => {
                live.hurt_in_place(me, Damage::new(-loss, DamageCause::Override).by(player));
            }
        }
    }

    fn show(&self, live: &mut Live<'_>, me: EntityId, player: EntityId) {
        if self.swing {
            live.swing(player);
        }
        self.play_sounds.iter().for_each(|sound| live.play_sound(me, sound));
        live.emit_vibration(me, self.vibration);
        let Some(start) = &self.particle_on_start else { return };
        let mut position = live[me].above(start.particle_y_offset);
        if start.particle_offset_towards_interactor {
            let toward = (live[player].position() - position).with_y(0.0).normalize_or_zero();
            position += toward * f64::from(live[me].body.size.x / 2.0);
        }
        let sparkle = start.copper_event.map(|event| match event {
            CopperEvent::WaxOn => "wax_on",
            CopperEvent::WaxOff => "wax_off",
            CopperEvent::Scrape => "scrape",
        });
        for particle in start.particle_type.into_iter().chain(sparkle) {
            live.output(Output::Particle {
                entity: me,
                position,
                particle,
                style: ParticleStyle::PLAIN,
            });
        }
    }

    fn exchange_items(&self, live: &mut Live<'_>, me: EntityId, player: EntityId) {
        let offered = live[player].held().with_count(live[player].held().count.min(1));
        if let Some(place) = self.drop_item_slot {
            let stack = live.replace_item(me, place.into(), ItemStack::EMPTY);
            live.drop_item(live[me].above(self.drop_item_y_offset), stack);
        }
        if let Some((place, amount)) =
            self.repair_entity_item.as_ref().and_then(|it| Some((it.slot?, it.amount)))
        {
            let mend = |extra: &mut ItemExtra| {
                extra.damage = extra.damage.saturating_sub(amount.max(0) as u32)
            };
            live.edit_item(me, place.into(), |stack| stack.edit(mend));
        }
        let taken_back = if self.take_item {
            live.replace_item(me, HAND, ItemStack::EMPTY)
        } else {
            ItemStack::EMPTY
        };
        let destination = match self.equip_item_slot {
            Some(place) => Some(place.into()),
            None if self.admire || self.barter => Some(Slot::OffHand.into()),
            None => self.give_item.then_some(HAND),
        };
        if self.hurt_item > 0 {
            live.wear_item(player, Slot::MainHand, self.hurt_item as u32);
        }
        if self.use_item || self.transform_to_item.is_some() || destination.is_some() {
            live.use_held_item(
                player,
                self.transform_to_item.map_or(ItemStack::EMPTY, |item| item.stack(1)),
            );
        }
        let replaced = match destination.filter(|_| !offered.is_empty()) {
            Some(Place::Worn(slot)) => live.equip_for_keeps(me, slot, offered),
            Some(place) => live.replace_item(me, place, offered),
            None => ItemStack::EMPTY,
        };
        live.drop_item(live[me].center(), replaced);
        live.give(player, taken_back);
        if self.give_item || self.take_item {
            live.settle_service(me, player);
        }
    }

    fn give_rewards(&self, live: &mut Live<'_>, me: EntityId, player: EntityId) {
        if let Some(table) = self.add_items.as_ref().and_then(|gift| gift.table) {
            live.roll_loot(table, me, LootOccasion::UsedBy(player))
                .into_iter()
                .for_each(|stack| live.give(player, stack));
        }
        if let Some((table, height)) =
            self.spawn_items.as_ref().and_then(|it| Some((it.table?, it.y_offset)))
        {
            for stack in live.roll_loot(table, me, LootOccasion::UsedBy(player)) {
                live.drop_item(live[me].above(height), stack);
            }
        }
        let position = live[me].position();
        for spawn in self
            .spawn_entities
            .iter()
            .filter_map(|&it| Spawn::of(it, position, SpawnCause::ByEntity))
        {
            live.spawn(spawn).ok();
        }
    }
}
