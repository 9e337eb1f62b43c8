//! Tests of what an entity holds, wears and carries.

use crate::prelude::*;

/// Where on an entity a test looks for items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum Location {
    /// Everywhere.
    Any,
    /// Both hands.
    Hand,
    /// The main hand.
    MainHand,
    /// The other hand.
    #[json(alias = "offhand")]
    OffHand,
    /// Every piece of armor.
    Armor,
    /// The helmet.
    Head,
    /// The chestplate.
    Torso,
    /// The leggings.
    Leg,
    /// The boots.
    #[json(code = 7)]
    Feet,
    /// An animal's armor or harness.
    Body,
    /// What it carries, and its saddle.
    Inventory,
}

impl Location {
    /// Whether any stack there passes `test`, the empty ones included.
    #[inline]
    fn any(self, entity: &Entity, test: impl Fn(&ItemStack) -> bool) -> bool {
        let worn = |slot| test(entity.worn(slot));
        let carried = || entity.extra.inventory.iter().any(&test);
        match self {
            Self::Any => Slot::ALL.into_iter().any(worn) || carried(),
            Self::Hand => worn(Slot::MainHand) || worn(Slot::OffHand),
            Self::Armor => Slot::ARMOR.into_iter().any(worn),
            Self::Inventory => {
                carried() || (!entity.worn(Slot::Saddle).is_empty() && worn(Slot::Saddle))
            }
            _ => self.slot().is_some_and(worn),
        }
    }

    /// The slot, if the location is just one.
    #[inline]
    fn slot(self) -> Option<Slot> {
        Some(match self {
            Self::MainHand => Slot::MainHand,
            Self::OffHand => Slot::OffHand,
            Self::Head => Slot::Head,
            Self::Torso => Slot::Chest,
            Self::Leg => Slot::Legs,
            Self::Feet => Slot::Feet,
            Self::Body => Slot::Body,
            Self::Any | Self::Hand | Self::Armor | Self::Inventory => return None,
        })
    }
}

/// An item tag, which the compiler turns into the items that have it.
pub type ItemTag = ItemMatch;

/// Whether the subject has the item there.
#[filter]
#[inline(always)] // With a constant location and item, one arm remains.
pub fn has_equipment(entity: &Entity, domain: Location, value: ItemMatch) -> bool {
    match (domain, value.ids) {
        // Most tests are of this sort, which comes to two comparisons.
        (Location::Hand, [_]) => {
            value.matches(entity.held()) || value.matches(entity.worn(Slot::OffHand))
        }
        _ => has_match(entity, domain, value),
    }
}

/// Not inlined, or every filter that calls it would take long to compile.
#[inline(never)]
fn has_match(entity: &Entity, domain: Location, value: ItemMatch) -> bool {
    domain.any(entity, |stack| value.matches(stack))
}

/// Whether the subject has an item with the tag there.
#[filter]
#[inline]
pub fn has_equipment_tag(entity: &Entity, domain: Location, value: ItemTag) -> bool {
    has_equipment(entity, domain, value)
}

/// Whether the subject has a block with the tag there, as an item.
#[filter(slow)]
#[inline]
pub fn has_equipment_block_tag(
    cx: &FilterCx<'_>,
    entity: &Entity,
    domain: Location,
    value: &str,
) -> bool {
    let Registry { blocks, items, .. } = cx.scene.registry;
    let is_tagged = |name| blocks.all().any(|it| it.name == name && it.tags.contains(&value));
    domain.any(entity, |stack| !stack.is_empty() && is_tagged(items.get(stack.id).name))
}

/// Whether the subject has the item there, with some of its durability used.
#[filter]
#[inline]
pub fn has_damaged_equipment(entity: &Entity, domain: Location, value: ItemMatch) -> bool {
    domain.any(entity, |stack| value.matches(stack) && stack.damage() > 0)
}

/// Whether the subject has an item with the enchantment there.
#[filter]
#[inline]
pub fn actor_has_item_with_enchantment_in_slot(
    entity: &Entity,
    domain: Location,
    value: Enchantment,
) -> bool {
    domain.any(entity, |stack| stack.level(value) > 0)
}

/// Whether the subject has nothing there.
#[filter]
#[inline]
pub fn all_slots_empty(entity: &Entity, value: Location) -> bool {
    !value.any(entity, |stack| !stack.is_empty())
}

/// Whether the subject has an empty slot there.
#[filter]
#[inline]
pub fn any_slot_empty(entity: &Entity, value: Location) -> bool {
    value.any(entity, ItemStack::is_empty)
}

/// Whether the subject and this entity have the same item in a slot. Fails unless `domain` is
/// one slot.
#[filter]
#[inline]
pub fn has_same_equipment_in_slot_as(
    cx: &FilterCx<'_>,
    entity: &Entity,
    domain: Location,
) -> Option<bool> {
    let slot = domain.slot()?;
    let (ours, theirs) = (cx.this?.worn(slot), entity.worn(slot));
    Some(if ours.is_empty() {
        theirs.is_empty()
    } else {
        theirs.is(ours.id) && theirs.data == ours.data
    })
}

/// Whether the subject holds a bow, a crossbow or a trident in its main hand.
#[filter]
#[inline]
pub fn has_ranged_weapon(entity: &Entity) -> bool {
    let held = entity.held();
    [ItemId::BOW, ItemId::CROSSBOW, ItemId::TRIDENT].into_iter().any(|weapon| held.is(weapon))
}

/// Whether the item in the subject's main hand has Silk Touch.
#[filter]
#[inline]
pub fn has_silk_touch(entity: &Entity) -> bool {
    entity.held().level(Enchantment::SilkTouch) > 0
}

/// Whether the item in the subject's main hand has the item component.
#[filter]
#[inline]
pub fn has_item_with_component(cx: &FilterCx<'_>, entity: &Entity, value: ItemComponent) -> bool {
    let held = entity.held();
    let item = cx.scene.registry.items.get(held.id);
    !held.is_empty()
        && match value {
            ItemComponent::Damage => item.attack_damage > 0,
            ItemComponent::Durability => item.durability > 0,
            ItemComponent::Enchantable => item.enchantability > 0,
            ItemComponent::Food => item.nutrition.is_some(),
            ItemComponent::KineticWeapon | ItemComponent::PiercingWeapon => {
                item.has_tag("minecraft:is_spear")
            }
            ItemComponent::Wearable => item.worn_on.is_some(),
        }
}

/// The item components that a filter can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum ItemComponent {
    /// It adds to melee damage.
    #[json(name = "minecraft:damage", alias = "damage")]
    Damage,
    /// It wears out.
    #[json(name = "minecraft:durability", alias = "durability")]
    Durability,
    /// An enchanting table takes it.
    #[json(name = "minecraft:enchantable", alias = "enchantable")]
    Enchantable,
    /// It can be eaten.
    #[json(name = "minecraft:food", alias = "food")]
    Food,
    /// It is a spear.
    #[json(name = "minecraft:kinetic_weapon", alias = "kinetic_weapon")]
    KineticWeapon,
    /// It is a spear.
    #[json(name = "minecraft:piercing_weapon", alias = "piercing_weapon")]
    PiercingWeapon,
    /// It can be worn.
    #[json(name = "minecraft:wearable", alias = "wearable")]
    Wearable,
}
