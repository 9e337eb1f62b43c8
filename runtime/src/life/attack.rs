//! Melee blows and knockback.
//!
//! A blow is the mob's `attack` or `attack_damage` plus its weapon. Each level of Strength makes
//! that `1.3d + 1`, and each of Weakness `0.8d − 0.5`. Then a level of Sharpness adds 1.25, and one
//! of Smite or Bane of Arthropods adds 2.5 against the family `undead` or `arthropod`, rounded
//! down.

use crate::components::{ApplyKnockbackRules, Attack, AttackDamage, IsBaby, KnockbackResistance};
use crate::prelude::*;

/// How a blow throws its victim, in blocks per tick.
#[derive(Clone, Copy, Debug)]
pub struct Knockback {
    /// Added away from the blow.
    pub horizontal: f32,
    /// Added upward.
    pub vertical: f32,
    /// The most that the victim then rises by.
    pub vertical_cap: f32,
    /// Scales the velocity that the victim had.
    pub slowdown: f32,
}

impl Knockback {
    /// An ordinary blow.
    pub const USUAL: Self =
        Self { horizontal: 0.4, vertical: 0.4, vertical_cap: 0.4, slowdown: 0.5 };
    /// The blow of a mob that [`Quirks::TOSSES`].
    const TOSS: Self = Self { vertical: 0.8, vertical_cap: 0.8, ..Self::USUAL };

    /// A throw whose strengths are given as in `knockback_roar` and `ravager_blocked`.
    pub(crate) fn of_strength(horizontal: f32, vertical: f32, vertical_cap: f32) -> Self {
        const SPEED_PER_STRENGTH: f32 = 0.25;
        let [horizontal, vertical] = [horizontal, vertical].map(|it| it * SPEED_PER_STRENGTH);
        Self { horizontal, vertical, vertical_cap, ..Self::USUAL }
    }
}

impl Live<'_> {
    /// One entity strikes another with its main hand. Returns whether the blow landed.
    pub fn attack(&mut self, attacker: EntityId, victim: EntityId) -> bool {
        let (Some(striker), Some(struck)) = (self.entity(attacker), self.entity(victim)) else {
            return false;
        };
        if !self.may_attack(attacker, victim) {
            return false;
        }
        let amount = self.blow_strength(striker, struck);
        let fire_aspect = striker.held().level(Enchantment::FireAspect);
        let direction = (struck.position() - striker.position()).as_vec3();
        self.swing(attacker);
        if self.parry(victim, direction, amount) {
            self.notify(attacker, &Notice::Blocked(victim));
            return false;
        }
        if !self.hurt(victim, Damage::new(amount, DamageCause::EntityAttack).by(attacker)) {
            return false;
        }
        self.ignite(victim, ticks(4.0) * u32::from(fire_aspect));
        if self[attacker].is(Status::PLAYER) {
            self.wear_item(attacker, Slot::MainHand, 1);
        }
        self.notify(attacker, &Notice::Attacked(victim));
        self.answer_with_thorns(victim, attacker);
        true
    }

    fn blow_strength(&self, attacker: &Entity, victim: &Entity) -> f32 {
        let attribute = || attacker.get::<AttackDamage>()?.attribute.value;
        let own = attacker.get::<Attack>().map(|it| it.damage).or_else(attribute);
        let weapon = attacker.held();
        let mut amount = own.map_or(1.0, |range| range.sample(self.rng(attacker.id)).round())
            + f32::from(self.registry.items.get(weapon.id).attack_damage);
        for _ in 0..attacker.effects.level(Effect::Strength) {
            amount = amount * 1.3 + 1.0;
        }
        for _ in 0..attacker.effects.level(Effect::Weakness) {
            amount = (amount * 0.8 - 0.5).max(0.0);
        }
        let bonus_per_level = |enchantment| match enchantment {
            Enchantment::Sharpness => 1.25,
            Enchantment::Smite if victim.is_undead() => 2.5,
            Enchantment::BaneOfArthropods if victim.is_family(FamilyId::ARTHROPOD) => 2.5,
            Enchantment::Impaling if victim.is(Status::IN_WATER) => 2.5,
            _ => 0.0,
        };
        let bonuses = weapon.enchantments().iter();
        amount
            + bonuses
                .map(|&(it, level)| (bonus_per_level(it) * f32::from(level)).floor())
                .sum::<f32>()
    }

    fn answer_with_thorns(&mut self, wearer: EntityId, attacker: EntityId) {
        for slot in Slot::ARMOR {
            let (level, rng) =
                (self[wearer].worn(slot).level(Enchantment::Thorns), self.rng(wearer));
            if level > 0 && rng.chance(0.15 * f32::from(level)) {
                let amount = rng.int_between(1, 4) as f32;
                self.hurt(attacker, Damage::new(amount, DamageCause::Thorns).by(wearer));
            }
        }
    }

    /// Has a mob that is [`Quirks::SPIKED`] prick whoever has just struck it.
    pub(super) fn answer_with_spikes(&mut self, id: EntityId, blow: Damage) {
        const SPIKE_DAMAGE: f32 = 2.0;
        /// It folds its spikes when it swims faster than this, in blocks per tick.
        const FOLDING_SPEED: f32 = 0.02;
        let mob = &self[id];
        let is_still = mob.activity.contains(Activity::BEAMING)
            || mob.body.velocity.with_y(0.0).length() < FOLDING_SPEED;
        if let Some(striker) = blow.attacker.filter(|_| is_still) {
            self.hurt(striker, Damage::new(SPIKE_DAMAGE, DamageCause::Thorns).by(id));
        }
    }

    /// Throws the victim of a hit away from whatever dealt it.
    pub(crate) fn recoil(&mut self, victim: EntityId, damage: Damage) {
        let Some(dealer) = damage.dealer().and_then(|id| self.entities.get(id)) else { return };
        let rules = dealer.get::<ApplyKnockbackRules>();
        let tosses = rules.is_none()
            && dealer.loadout.quirks.contains(Quirks::TOSSES)
            && !dealer.has::<IsBaby>();
        let mut knockback = rules
            .and_then(|it| it.against(self, dealer.id, victim, damage))
            .unwrap_or(if tosses { Knockback::TOSS } else { Knockback::USUAL });
        if damage.cause == DamageCause::EntityAttack {
            let extra = dealer.held().level(Enchantment::Knockback)
                + u8::from(dealer.is(Status::SPRINTING));
            knockback.horizontal += 0.5 * f32::from(extra);
        }
        let away = (self[victim].position() - dealer.position()).as_vec3();
        self.knock_back(victim, away, knockback);
    }

    /// Throws an entity along the ground in `direction`, as far as its resistance allows.
    pub fn knock_back(&mut self, id: EntityId, direction: Vec3, knockback: Knockback) {
        let Some(entity) = self.entity(id) else { return };
        let share = 1.0 - self.knockback_resistance(entity);
        if share <= 0.0 {
            return;
        }
        let anywhere = || {
            let (sine, cosine) = libm::sincosf(self.rng(id).between(0.0, std::f32::consts::TAU));
            Vec2::new(cosine, sine)
        };
        let along = Vec2::new(direction.x, direction.z).try_normalize().unwrap_or_else(anywhere);
        let push = Vec3::new(
            along.x * knockback.horizontal,
            knockback.vertical,
            along.y * knockback.horizontal,
        );
        let mut velocity = entity.body.velocity * knockback.slowdown + push * share;
        velocity.y = velocity.y.min(knockback.vertical_cap);
        self.set_velocity(id, velocity);
    }

    /// The share of knockback that an entity ignores; negative if it is thrown farther than most.
    pub(crate) fn knockback_resistance(&self, entity: &Entity) -> f32 {
        if entity.loadout.quirks.contains(Quirks::ANCHORED) {
            return 1.0;
        }
        let own = entity.get::<KnockbackResistance>().and_then(|it| it.attribute.value);
        let worn = Slot::ARMOR
            .map(|slot| self.registry.items.get(entity.worn(slot).id).knockback_resistance);
        let sum = own.map_or(0.0, |range| range.min) + worn.iter().sum::<f32>();
        entity.modified(crate::traits::Stat::KnockbackResistance, sum).clamp(-2.0, 1.0)
    }
}
