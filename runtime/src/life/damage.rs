//! Taking damage.

use super::combat::MEMORY_TICKS;
use super::protection;
use crate::components::{DamageSensor, DealsDamage, FireImmune, Health};
use crate::prelude::*;
use crate::traits::{Cue, Traversal};

/// After a hit, further hits only count for what they exceed it by, for this long.
const INVULNERABLE_TICKS: u32 = 10;
/// The size of the box within which a mob teleports away from harm.
const DODGE_BOX_BLOCKS: f32 = 32.0;

impl Entity {
    /// Whether it is a thing with nothing to lose, such as an arrow or lit TNT.
    pub(crate) fn is_indestructible(&self) -> bool {
        self.loadout.quirks.contains(Quirks::THROWN)
            || !(self.loadout.is_living()
                || self.has::<Health>()
                || self.loadout.quirks.contains(Quirks::LIFELESS))
    }

    /// Whether fire and lava do it no harm.
    pub(crate) fn is_fireproof(&self) -> bool {
        self.has::<FireImmune>()
            || self.loadout.traversal.contains(Traversal::FIRE_IMMUNE)
            || self.is_fireproof_item()
            || self.is(Status::CREATIVE | Status::SPECTATOR)
    }
}

impl Live<'_> {
    /// Deals damage, with knockback if something dealt it. Returns whether the hit landed, which
    /// it can do without costing health.
    pub fn hurt(&mut self, id: EntityId, damage: Damage) -> bool {
        let landed = self.hurt_in_place(id, damage);
        if landed && damage.cause != DamageCause::Thorns && !damage.cause.is_explosion() {
            self.recoil(id, damage);
        }
        landed
    }

    /// As [`Live::hurt`], without the knockback.
    pub(crate) fn hurt_in_place(&mut self, id: EntityId, damage: Damage) -> bool {
        let Some(victim) = self.entity(id).filter(|_| damage.amount >= 0.0) else { return false };
        if self.is_spared(victim, &damage) {
            return false;
        }
        self.nested(|live| live.take_hit(id, damage)).flatten().is_some()
    }

    fn take_hit(&mut self, id: EntityId, mut damage: Damage) -> Option<()> {
        if damage.cause == DamageCause::Projectile && self.dodge(id) {
            return None;
        }
        if !damage.is_unstoppable() && self[id].wards_off(damage.cause) {
            return None;
        }
        let is_vehicle = self[id].loadout.quirks.contains(Quirks::VEHICLE);
        if is_vehicle && !self.strike_vehicle(id, &mut damage) {
            return None;
        }
        damage.amount = damage.amount.min(f32::MAX);
        let deals = match self[id].get::<DamageSensor>() {
            Some(sensor) if damage.cause != DamageCause::SelfDestruct => {
                sensor.sense(self, id, &mut damage)
            }
            _ => DealsDamage::Yes,
        };
        let (now, victim) = (self.now(), &self[id]);
        let fireproof = victim.is_fireproof() || victim.effects.has(Effect::FireResistance);
        if deals == DealsDamage::No || damage.cause.is_fire() && fireproof {
            return None;
        }
        if damage.cause == DamageCause::Fall
            && victim.loadout.traversal.contains(Traversal::FALL_IMMUNE)
        {
            return None;
        }
        if victim.is_indestructible() && !damage.is_unstoppable() {
            victim.get::<crate::components::Projectile>()?.take_blow(self, id, &damage);
            return None;
        }
        if self.breaks_stand(victim, &damage) {
            damage.amount = f32::MAX;
        }
        if self.is_mob_on_player(victim, &damage) {
            damage.amount = match self.env.difficulty {
                Difficulty::Peaceful => return None,
                Difficulty::Easy => damage.amount.min(damage.amount / 2.0 + 1.0),
                Difficulty::Normal => damage.amount,
                Difficulty::Hard => damage.amount * 1.5,
            };
        }
        let guarded = now < victim.combat.guarded_until && !damage.is_unstoppable();
        let already = victim.combat.last.filter(|_| guarded).map_or(0.0, |last| last.amount);
        if guarded && damage.amount <= already {
            return None;
        }
        let has_traits = victim.individual().is_some() && !damage.is_unstoppable();
        let left = if has_traits { self.cue_hit(id, damage)?.amount } else { damage.amount };
        let victim = &self[id];
        let raw = if deals == DealsDamage::Yes { (left - already).max(0.0) } else { 0.0 };
        let amount = protection::reduce(self.registry, victim, damage.cause, raw);
        let dealt = Damage { amount, ..damage };
        if !self.world.allow_damage(id, &dealt) {
            return None;
        }
        self.remember(id, damage, guarded);
        self.wear_armor(id, damage.cause, raw);
        self.lose_health(id, dealt);
        if damage.cause == DamageCause::EntityAttack
            && self[id].loadout.quirks.contains(Quirks::SPIKED)
        {
            self.answer_with_spikes(id, damage);
        }
        if damage.attacker.is_none() && damage.cause.is_of_the_surroundings() {
            self.dodge(id);
        }
        Some(())
    }

    /// Teleports a mob that does so to escape harm, and says whether it is one.
    fn dodge(&mut self, id: EntityId) -> bool {
        let dodges = self[id].loadout.quirks.contains(Quirks::DODGES);
        if dodges {
            self.blink(id, self[id].position(), Vec3::splat(DODGE_BOX_BLOCKS));
        }
        dodges
    }

    fn is_spared(&self, victim: &Entity, damage: &Damage) -> bool {
        if !victim.is(Status::PLAYER) || damage.cause == DamageCause::SelfDestruct {
            return false;
        }
        let by_player =
            self.attacker(damage).is_some_and(|it| it.is(Status::PLAYER) && it.id != victim.id);
        let rule = match damage.cause {
            DamageCause::Fall => GameRules::FALL_DAMAGE,
            DamageCause::Drowning => GameRules::DROWNING_DAMAGE,
            DamageCause::Freezing => GameRules::FREEZE_DAMAGE,
            cause if cause.is_fire() => GameRules::FIRE_DAMAGE,
            _ if by_player => GameRules::PVP,
            _ => GameRules::empty(),
        };
        victim.is(Status::CREATIVE | Status::SPECTATOR) || !self.env.allows(rule)
    }

    pub(super) fn attacker(&self, damage: &Damage) -> Option<&Entity> {
        self.entities.get(damage.attacker?)
    }

    fn is_mob_on_player(&self, victim: &Entity, damage: &Damage) -> bool {
        let is_mob = |it: &Entity| !it.is(Status::PLAYER) && it.loadout.is_living();
        victim.is(Status::PLAYER)
            && !damage.is_unstoppable()
            && self.attacker(damage).is_some_and(is_mob)
    }

    /// Whether an entity is a player, or tamed by one.
    pub(super) fn is_player_or_pet(entity: &Entity) -> bool {
        entity.is(Status::PLAYER) || entity.extra.owner.is_some_and(EntityId::is_player)
    }

    fn remember(&mut self, id: EntityId, damage: Damage, guarded: bool) {
        let now = self.now();
        let by_player = self.attacker(&damage).is_some_and(Self::is_player_or_pet);
        let attacker = damage.attacker.filter(|&attacker| attacker != id);
        if let Some(attacker) = attacker.and_then(|attacker| self.entity_mut(attacker)) {
            (attacker.combat.victim, attacker.combat.struck_at) = (Some(id), now);
        }
        let victim = &mut self[id];
        victim.status.insert(Status::HURT);
        victim.vitals_due = victim.vitals_due.min(now.after(MEMORY_TICKS));
        let combat = &mut victim.combat;
        (combat.last, combat.hurt_at) = (Some(damage), now);
        if !guarded {
            combat.guarded_until = now.after(INVULNERABLE_TICKS);
        }
        if attacker.is_some() {
            (combat.attacker, combat.attacked_at) = (attacker, now);
        }
        if by_player {
            combat.player_hit_at = now;
        }
    }

    fn lose_health(&mut self, id: EntityId, mut damage: Damage) {
        let victim = &mut self[id];
        let absorbed = victim.extra.absorption.min(damage.amount);
        if absorbed > 0.0 {
            victim.extra.absorption -= absorbed;
        }
        damage.amount = (damage.amount - absorbed).min(victim.health);
        let is_fatal = damage.amount >= victim.health && !damage.is_unstoppable();
        let totem_hand = is_fatal.then(|| victim.totem_hand()).flatten();
        if totem_hand.is_some() {
            damage.amount = (victim.health - super::totem::SPARED_HEALTH).max(0.0);
        }
        victim.health -= damage.amount;
        self.output(Output::Hurt { entity: id, damage });
        if let Some(hand) = totem_hand {
            self.spend_totem(id, hand);
        }
        self.notify(id, &Notice::Hurt(damage));
        self.alert_listeners(id);
        self.shed_vermin(id);
        if self[id].health <= 0.0 {
            self.die(id, damage);
        }
    }

    /// Kills an entity, as the `kill` command does. Returns whether it was alive.
    pub fn kill(&mut self, id: EntityId) -> bool {
        self.hurt_in_place(id, Damage::new(f32::MAX, DamageCause::SelfDestruct))
    }

    /// Restores health, up to the maximum.
    pub fn heal(&mut self, id: EntityId, amount: f32) {
        let Some(entity) = self.entity(id) else { return };
        let amount = amount.max(0.0).min(entity.max_health - entity.health);
        if amount > 0.0 {
            self[id].health += amount;
            self.output(Output::Healed { entity: id, amount });
        }
    }

    /// Hurts an entity that has come down from a height, in blocks.
    pub(crate) fn land(&mut self, id: EntityId, fall_distance: f32) {
        const SAFE_FALL: f32 = 3.0;
        self.cue(
            id,
            Occasion::ALONE,
            |cue| matches!(cue, Cue::Land(least) if fall_distance >= *least),
        );
        let Some(entity) = self.entity(id).filter(|it| it.loadout.is_living()) else { return };
        let amount =
            (fall_distance - SAFE_FALL - f32::from(entity.effects.level(Effect::JumpBoost))).ceil();
        if self.now() < entity.extra.cushioned_until {
            self[id].extra.cushioned_until = Tick::LONG_AGO;
        } else if amount > 0.0 && !entity.effects.has(Effect::SlowFalling) {
            self.hurt(id, Damage::new(amount, DamageCause::Fall));
        }
    }
}
