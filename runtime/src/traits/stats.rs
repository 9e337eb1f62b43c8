//! The attributes that traits change.

use crate::prelude::*;

/// The most that traits can raise an attribute to.
const MAX_STAT: f32 = 100_000.0;
/// A smaller change to a modifier is not worth making.
const NEGLIGIBLE: f32 = 1e-4;

/// An attribute that traits can change. Scale and swim speed are factors, which start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the attribute of that name")]
pub enum Stat {
    MovementSpeed,
    MaxHealth,
    JumpStrength,
    Armor,
    KnockbackResistance,
    Scale,
    SwimSpeed,
}

/// How an amount bears on an attribute. They apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// It is added.
    Add,
    /// All such amounts are added up, and that share of the sum is added.
    MultiplyBase,
    /// That share of the total is added.
    MultiplyTotal,
    /// The total is multiplied by it.
    Multiply,
}

/// What a mob's traits do to one attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, State)]
pub(super) struct Modifier {
    added: f32,
    base_share: f32,
    total_share: f32,
}

/// One for each [`Stat`].
pub(super) type Modifiers = [Modifier; Stat::SwimSpeed as usize + 1];
/// The attributes whose modified values an [`Entity`] stores. The others are worked out when used.
pub(super) const STORED: [Stat; 2] = [Stat::MovementSpeed, Stat::MaxHealth];

impl Modifier {
    /// Takes in an operation, at `strength` from 0 to 1.
    #[inline]
    pub(super) fn include(&mut self, operation: Operation, amount: f32, strength: f32) {
        let total = |share: f32| (1.0 + self.total_share) * (1.0 + share * strength) - 1.0;
        let (term, value) = match operation {
            Operation::Add => (self.added + amount * strength, &mut self.added),
            Operation::MultiplyBase => (self.base_share + amount * strength, &mut self.base_share),
            Operation::MultiplyTotal => (total(amount), &mut self.total_share),
            Operation::Multiply => (total(amount - 1.0), &mut self.total_share),
        };
        *value = if term.is_nan() { 0.0 } else { term.clamp(-MAX_STAT, MAX_STAT) };
    }

    #[inline]
    pub(super) fn is_close_to(self, other: Self) -> bool {
        let terms = |it: Self| Vec3::new(it.added, it.base_share, it.total_share);
        terms(self).abs_diff_eq(terms(other), NEGLIGIBLE)
    }

    fn apply(self, base: f32) -> f32 {
        let value = (base + self.added) * (1.0 + self.base_share) * (1.0 + self.total_share);
        value.clamp(base.min(0.0), base.max(MAX_STAT))
    }
}

impl Entity {
    /// What its traits make of an attribute that is `base` without them.
    #[inline]
    pub(crate) fn modified(&self, stat: Stat, base: f32) -> f32 {
        self.individual().map_or(base, |it| it.modifiers[stat as usize].apply(base))
    }

    /// What its traits have added to its `speed` or its `max_health`.
    #[inline]
    pub(crate) fn bonus(&self, stat: Stat) -> f32 {
        self.individual().and_then(|it| it.bonuses.get(stat as usize).copied()).unwrap_or(0.0)
    }

    /// Its `minecraft:scale`, as its traits change that.
    #[inline]
    pub fn scale(&self) -> f32 {
        self.loadout.scale() * self.modified(Stat::Scale, 1.0)
    }

    /// Its width and height, if its age makes them `growth` times the usual.
    pub(crate) fn size_at(&self, growth: f32) -> Vec2 {
        let size = self.loadout.size * self.modified(Stat::Scale, 1.0) * growth;
        size.clamp(Vec2::ZERO, Vec2::splat(MAX_SIZE))
    }

    /// Takes its bonus off a stored attribute, and gives that attribute.
    fn strip(&mut self, stat: Stat) -> &mut f32 {
        let bonus = self.individual_mut().map(|it| std::mem::take(&mut it.bonuses[stat as usize]));
        let value = if stat == Stat::MaxHealth { &mut self.max_health } else { &mut self.speed };
        *value -= bonus.unwrap_or(0.0);
        value
    }
}

impl Live<'_> {
    /// Takes the bonus off a stored attribute that a component is about to set, until the next tick.
    #[inline]
    pub(crate) fn drop_bonus(&mut self, me: EntityId, stat: Stat) {
        if self[me].individual().is_some() {
            self[me].strip(stat);
            self[me].individual_mut().into_iter().for_each(|it| it.is_unsettled = true);
            self.wake::<crate::components::Traits>(me);
        }
    }

    pub(super) fn set_modifiers(&mut self, me: EntityId, modifiers: Modifiers) {
        let mob = &mut self[me];
        let bonuses = STORED.map(|stat| {
            let (value, modifier) = (mob.strip(stat), modifiers[stat as usize]);
            let least = if stat == Stat::MaxHealth { value.min(1.0) } else { f32::MIN };
            let base = *value;
            *value = modifier.apply(base).max(least);
            *value - base
        });
        mob.health = mob.health.min(mob.max_health);
        let Some(individual) = mob.individual_mut() else { return };
        individual.bonuses = bonuses;
        let before = std::mem::replace(&mut individual.modifiers, modifiers);
        if before[Stat::Scale as usize] != modifiers[Stat::Scale as usize] {
            self.refresh(me);
        }
    }
}
