//! What stands between a hit and an entity's health: armor, Resistance and enchantments.
//!
//! `A` points of armor with toughness `T` block `min(20, max(A/5, A − 4d/(T + 8)))` twenty-fifths
//! of a hit `d`; falls, burning, drowning, freezing and magic bypass it. Resistance then takes 20%
//! per level, and enchantments 4% per point, up to 20 points. A level of Protection is 1 point, of
//! Feather Falling 3, and of the others 2.

use crate::prelude::*;

/// What a shulker's shut shell is worth.
const SHELL_ARMOR: f32 = 20.0;

/// What is left of `amount`.
pub(super) fn reduce(registry: &Registry, victim: &Entity, cause: DamageCause, amount: f32) -> f32 {
    use DamageCause::*;
    if matches!(cause, SelfDestruct | Override | Void | Starve) {
        return amount;
    }
    let (mut armor, mut toughness, mut points) = (0.0, 0.0, 0.0);
    if victim.is_shut_in_shell() {
        armor += SHELL_ARMOR;
    }
    for piece in Slot::ARMOR.map(|slot| victim.armor(slot)).iter().filter(|it| !it.is_empty()) {
        let facts = registry.items.get(piece.id);
        armor += f32::from(facts.armor);
        toughness += f32::from(facts.toughness);
        points += protection_points(piece, cause);
    }
    let is_helmeted =
        matches!(cause, Anvil | FallingBlock | Stalactite) && !victim.worn(Slot::Head).is_empty();
    let amount = if is_helmeted { amount * 0.75 } else { amount };
    let armor = victim.modified(crate::traits::Stat::Armor, armor);
    let blocked = (armor - 4.0 * amount / (toughness + 8.0)).max(armor / 5.0).min(20.0) / 25.0;
    let after_armor = if meets_armor(cause) { 1.0 - blocked } else { 1.0 };
    let after_resistance = 1.0 - 0.2 * f32::from(victim.effects.level(Effect::Resistance).min(5));
    amount * after_armor * after_resistance * (1.0 - 0.04 * f32::min(points, 20.0))
}

fn meets_armor(cause: DamageCause) -> bool {
    use DamageCause::*;
    !matches!(
        cause,
        None | Override
            | Suffocation
            | Fall
            | FireTick
            | Drowning
            | Void
            | SelfDestruct
            | Magic
            | Wither
            | Starve
            | FlyIntoWall
            | Temperature
            | Freezing
            | Stalagmite
            | SonicBoom
    )
}

fn protection_points(piece: &ItemStack, cause: DamageCause) -> f32 {
    let points_per_level = |enchantment| match enchantment {
        _ if cause == DamageCause::SonicBoom => 0.0,
        Enchantment::Protection => 1.0,
        Enchantment::FireProtection if cause.is_fire() => 2.0,
        Enchantment::BlastProtection if cause.is_explosion() => 2.0,
        Enchantment::ProjectileProtection if cause == DamageCause::Projectile => 2.0,
        Enchantment::FeatherFalling
            if matches!(cause, DamageCause::Fall | DamageCause::Stalagmite) =>
        {
            3.0
        }
        _ => 0.0,
    };
    piece.enchantments().iter().map(|&(it, level)| points_per_level(it) * f32::from(level)).sum()
}

impl Live<'_> {
    /// Only players wear their armor out.
    pub(super) fn wear_armor(&mut self, id: EntityId, cause: DamageCause, amount: f32) {
        if self[id].is(Status::PLAYER) && meets_armor(cause) && amount > 0.0 {
            for slot in Slot::ARMOR {
                self.wear_item(id, slot, (amount / 4.0).max(1.0) as u32);
            }
        }
    }

    /// Uses up some of the durability of a held or worn item, which breaks when none is left.
    pub(crate) fn wear_item(&mut self, id: EntityId, slot: Slot, uses: u32) {
        let Some(entity) = self.entity(id).filter(|it| !it.is(Status::CREATIVE)) else { return };
        let stack = entity.worn(slot);
        let durability = self.registry.items.get(stack.id).durability;
        if stack.is_empty() || durability == 0 {
            return;
        }
        let odds = u32::from(stack.level(Enchantment::Unbreaking)) + 1;
        let rng = self.rng(id);
        let uses = match odds {
            1 => uses,
            _ => (0..uses.min(1 << 12)).filter(|_| rng.below(odds) == 0).count() as u32,
        };
        self.edit_item(id, slot.into(), |stack| match stack.damage().saturating_add(uses) {
            damage if damage >= durability => *stack = ItemStack::EMPTY,
            damage => stack.edit(|extra| extra.damage = damage),
        });
    }
}
