//! Status effects.
//!
//! Poison deals 1 every 25 ticks and Wither every 40, twice as often with each level. Poison leaves
//! 1 health.

use smallvec::SmallVec;

use crate::components::MobEffectImmunity;
use crate::prelude::*;

/// A status effect on an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, State)]
pub struct ActiveEffect {
    /// Which.
    #[state(name = "Id")]
    pub effect: Effect,
    /// Its level less one.
    #[state(name = "Amplifier")]
    pub amplifier: u8,
    /// When it wears off.
    #[state(name = "Duration")]
    pub until: Tick,
    /// How clients show it.
    pub look: EffectLook,
}

bitflags::bitflags! {
    /// How clients show a status effect. With no flag, it has the usual particles.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
    pub struct EffectLook: u8 {
        /// It has no particles.
        const HIDDEN = 1 << 0;
        /// Its particles are faint, as from a beacon.
        const AMBIENT = 1 << 1;
        /// Its icon flashes across a player's screen.
        const ANNOUNCED = 1 << 2;
    }
}

impl EffectLook {
    pub(crate) fn of(is_visible: bool, is_ambient: bool) -> Self {
        let mut look = Self::empty();
        look.set(Self::HIDDEN, !is_visible);
        look.set(Self::AMBIENT, is_ambient);
        look
    }
}

/// An entity's status effects. A weaker one that lasts longer waits behind a stronger of its kind.
#[derive(Clone, Debug, Default, State)]
pub struct Effects {
    /// By effect, the strongest first.
    #[state(name = "ActiveEffects")]
    list: SmallVec<[ActiveEffect; 2]>,
}

impl Effects {
    /// The strongest of a kind.
    #[inline]
    pub fn get(&self, effect: Effect) -> Option<ActiveEffect> {
        self.list.iter().copied().find(|active| active.effect == effect)
    }

    /// Whether there is one of a kind.
    #[inline]
    pub fn has(&self, effect: Effect) -> bool {
        self.get(effect).is_some()
    }

    #[inline]
    pub(crate) fn has_either(&self, one: Effect, other: Effect) -> bool {
        self.list.iter().any(|active| active.effect == one || active.effect == other)
    }

    /// The level of an effect, from 1; 0 without it.
    #[inline]
    pub fn level(&self, effect: Effect) -> u16 {
        self.get(effect).map_or(0, |active| u16::from(active.amplifier) + 1)
    }

    /// The effects in force.
    pub fn iter(&self) -> impl Iterator<Item = ActiveEffect> {
        self.list.chunk_by(|a, b| a.effect == b.effect).map(|kind| kind[0])
    }

    /// Adds an effect unless one at least as strong lasts at least as long.
    fn add(&mut self, new: ActiveEffect) -> bool {
        let covers = |a: &ActiveEffect, b: &ActiveEffect| {
            a.effect == b.effect && a.amplifier >= b.amplifier && a.until >= b.until
        };
        if self.list.iter().any(|old| covers(old, &new)) {
            return false;
        }
        self.list.retain(|old| !covers(&new, old));
        self.list.push(new);
        self.list.sort_unstable_by_key(|it| (it.effect, std::cmp::Reverse(it.amplifier)));
        true
    }

    /// The first tick after `now` on which one acts or wears off.
    pub(super) fn next_due(&self, now: Tick) -> Tick {
        let due = |active: &ActiveEffect| match active.period_ticks() {
            Some(period) => now.after(active.until.since(now).saturating_sub(1) % period + 1),
            None => active.until,
        };
        self.list.iter().map(due).min().unwrap_or(Tick::NEVER)
    }
}

impl ActiveEffect {
    fn period_ticks(&self) -> Option<u32> {
        let first_level: u32 = match self.effect {
            Effect::Regeneration => 50,
            Effect::Poison | Effect::FatalPoison => 25,
            Effect::Wither => 40,
            _ => return None,
        };
        Some((first_level >> self.amplifier.min(8)).max(1))
    }
}

impl Live<'_> {
    /// Gives a creature a status effect, for ever if `duration_ticks` is `u32::MAX`. Returns
    /// whether it took: the creature may be immune, or have a better one.
    pub fn add_effect(
        &mut self,
        id: EntityId,
        effect: Effect,
        amplifier: u8,
        duration_ticks: u32,
    ) -> bool {
        self.add_effect_with(id, effect, amplifier, duration_ticks, EffectLook::empty())
    }

    /// As [`Live::add_effect`], shown in another way than the usual.
    pub fn add_effect_with(
        &mut self,
        id: EntityId,
        effect: Effect,
        amplifier: u8,
        duration_ticks: u32,
        look: EffectLook,
    ) -> bool {
        if !self.entity(id).is_some_and(|entity| entity.takes(effect)) {
            return false;
        }
        if effect.is_instant() {
            self.apply_instant(id, effect, amplifier, 1.0, None);
            return true;
        }
        let until = self.now().after(duration_ticks);
        duration_ticks > 0
            && self.edit_effect(id, effect, |it| {
                it.add(ActiveEffect { effect, amplifier, until, look })
            })
    }

    /// Takes a status effect away. Returns whether the entity had it.
    pub fn remove_effect(&mut self, id: EntityId, effect: Effect) -> bool {
        let had = self.entity(id).is_some_and(|entity| entity.effects.has(effect));
        if had {
            self.edit_effect(id, effect, |effects| effects.list.retain(|it| it.effect != effect));
        }
        had
    }

    /// Ends every status effect of an entity.
    pub(crate) fn remove_all_effects(&mut self, id: EntityId) {
        for active in self[id].effects.clone().iter() {
            self.remove_effect(id, active.effect);
        }
    }

    /// Heals or harms at once, at a `share` of full strength. It is the other way round for the undead.
    pub(crate) fn apply_instant(
        &mut self,
        id: EntityId,
        effect: Effect,
        amplifier: u8,
        share: f32,
        by: Option<EntityId>,
    ) {
        let Some(entity) = self.entity(id).filter(|it| it.takes(effect)) else { return };
        let strength = share * libm::exp2f(amplifier.min(64).into());
        match (effect, entity.is_undead()) {
            (Effect::InstantHealth, false) | (Effect::InstantDamage, true) => {
                self.heal(id, 4.0 * strength)
            }
            (Effect::InstantHealth, true) | (Effect::InstantDamage, false) => {
                self.hurt_in_place(id, Damage::new(6.0 * strength, DamageCause::Magic).by(by));
            }
            _ => {}
        }
    }

    /// Changes the effects of one kind, and what follows from having them.
    fn edit_effect<T>(
        &mut self,
        id: EntityId,
        effect: Effect,
        edit: impl FnOnce(&mut Effects) -> T,
    ) -> T {
        let now = self.now();
        let entity = &mut self[id];
        let (before, level_before) = (entity.effects.get(effect), entity.effects.level(effect));
        let result = edit(&mut entity.effects);
        let (active, level) = (entity.effects.get(effect), entity.effects.level(effect));
        entity.vitals_due = entity.vitals_due.min(entity.effects.next_due(now));
        if active != before {
            match effect {
                Effect::Invisibility => entity.status.set(Status::INVISIBLE, level > 0),
                Effect::Absorption => entity.extra.absorption = 4.0 * f32::from(level),
                Effect::HealthBoost => {
                    entity.max_health += 4.0 * (f32::from(level) - f32::from(level_before));
                    entity.health = entity.health.min(entity.max_health);
                }
                _ => entity.body.wake(),
            }
            self.output(Output::EffectChanged { entity: id, effect, active });
        }
        result
    }

    /// Lets the effects act whose turn it is, and ends those that have worn off.
    pub(super) fn update_effects(&mut self, id: EntityId) {
        let now = self.now();
        for active in self[id].effects.clone().iter() {
            if active
                .period_ticks()
                .is_some_and(|period| active.until.since(now).is_multiple_of(period))
            {
                self.pulse(id, active.effect);
            }
        }
        while let Some(ended) = self[id].effects.list.iter().copied().find(|it| it.until <= now) {
            self.edit_effect(id, ended.effect, |effects| effects.list.retain(|it| *it != ended));
            if ended.effect == Effect::RaidOmen {
                self.fire_named(id, "minecraft:trigger_raid");
            }
        }
    }

    fn pulse(&mut self, id: EntityId, effect: Effect) {
        let damage = match effect {
            Effect::Regeneration => return self.heal(id, 1.0),
            Effect::Poison if self[id].health <= 1.0 => return,
            Effect::Poison => Damage::new((self[id].health - 1.0).min(1.0), DamageCause::Magic),
            Effect::Wither => Damage::new(1.0, DamageCause::Wither),
            _ => Damage::new(1.0, DamageCause::Magic),
        };
        self.hurt_in_place(id, damage);
    }
}

impl Entity {
    fn takes(&self, effect: Effect) -> bool {
        let lost_on_the_undead =
            matches!(effect, Effect::Poison | Effect::FatalPoison | Effect::Regeneration);
        self.loadout.is_living()
            && (effect.is_instant() || !self.loadout.quirks.intersects(Quirks::BOSS))
            && !(lost_on_the_undead && self.is_undead())
            && !self.get::<MobEffectImmunity>().is_some_and(|it| it.mob_effects.contains(&effect))
    }
}
