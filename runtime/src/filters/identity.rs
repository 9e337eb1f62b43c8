//! Tests of what an entity is.

use crate::components::{IsBaby, IsTamed, Persistent};
use crate::prelude::*;

/// Whether the subject is in the family.
#[filter]
#[inline]
pub fn is_family(entity: &Entity, value: FamilyId) -> bool {
    entity.is_family(value)
}

/// Families that share a word of [`Families`]: that word's position, and their bits in it.
pub const fn mask(families: &[FamilyId]) -> (usize, u64) {
    let (mut bits, mut rest) = (0, families);
    while let [family, others @ ..] = rest {
        (bits, rest) = (bits | 1 << (family.0 % u64::BITS), others);
    }
    ((families[0].0 / u64::BITS) as usize, bits)
}

/// [`is_family`] for all the families of a [`mask`] at once.
#[inline]
pub fn in_any(entity: &Entity, (word, bits): (usize, u64)) -> bool {
    entity.loadout.families.any_in_word(word, bits)
}

/// Whether the subject has the component or goal now.
#[filter]
#[inline]
pub fn has_component(entity: &Entity, value: KindId) -> bool {
    entity.loadout.has(value)
}

/// Whether the `tag` command gave the subject this tag.
#[filter]
#[inline]
pub fn has_tag(entity: &Entity, value: &str) -> bool {
    entity.has_tag(value)
}

/// Whether the subject has been named.
#[filter]
#[inline]
pub fn has_nametag(entity: &Entity) -> bool {
    entity.name.is_some()
}

/// Whether the subject has `minecraft:is_baby`.
#[filter]
#[inline]
pub fn is_baby(entity: &Entity) -> bool {
    entity.has::<IsBaby>()
}

/// Whether the subject has `minecraft:is_tamed`.
#[filter]
#[inline]
pub fn is_tamed(entity: &Entity) -> bool {
    // A baby has its owner before the event that decides whether it is tame.
    entity.has::<IsTamed>() || entity.is(Status::HAS_OWNER) && entity.loadout.is_living()
}

/// Whether the subject never despawns by distance.
#[filter]
#[inline]
pub fn is_persistent(entity: &Entity) -> bool {
    entity.is(Status::PERSISTENT) || entity.has::<Persistent>()
}

/// Whether the subject takes part in a raid.
#[filter]
#[inline]
pub fn is_raider(entity: &Entity) -> bool {
    entity.is(Status::RAIDER)
}

/// Whether the subject spawned on the surface, and not in a cave or a structure.
#[filter]
#[inline]
pub fn surface_mob(entity: &Entity) -> bool {
    entity.is(Status::SURFACE_MOB)
}

/// Whether the subject has an offer that is not used up.
#[filter]
#[inline]
pub fn has_trade_supply(entity: &Entity) -> bool {
    entity.is(Status::HAS_OFFERS)
}

/// The subject's `minecraft:variant`.
#[filter]
#[inline]
pub fn is_variant(entity: &Entity) -> i32 {
    entity.variant
}

/// The subject's `minecraft:mark_variant`.
#[filter]
#[inline]
pub fn is_mark_variant(entity: &Entity) -> i32 {
    entity.mark_variant
}

/// The subject's `minecraft:skin_id`.
#[filter]
#[inline]
pub fn is_skin_id(entity: &Entity) -> i32 {
    entity.skin_id
}

/// Whether the subject's `minecraft:color` is this colour.
#[filter]
#[inline]
pub fn is_color(entity: &Entity, value: ColorName) -> bool {
    entity.color == value as u8
}

/// A value of `minecraft:color`, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum ColorName {
    /// 0.
    White,
    /// 1.
    Orange,
    /// 2.
    Magenta,
    /// 3.
    LightBlue,
    /// 4.
    Yellow,
    /// 5.
    #[json(alias = "lime")]
    LightGreen,
    /// 6.
    Pink,
    /// 7.
    Gray,
    /// 8.
    #[json(alias = "light_gray")]
    Silver,
    /// 9.
    Cyan,
    /// 10.
    Purple,
    /// 11.
    Blue,
    /// 12.
    Brown,
    /// 13.
    Green,
    /// 14.
    Red,
    /// 15.
    Black,
}

/// Whether the subject has the property.
#[filter]
#[inline]
pub fn has_property(entity: &Entity, value: PropertyId) -> bool {
    entity.property(value).is_some()
}

/// The value of the subject's `bool` property that `domain` names. Fails without that property.
#[filter]
#[inline]
pub fn bool_property(entity: &Entity, domain: PropertyId) -> Option<bool> {
    match entity.property(domain)? {
        PropertyValue::Bool(value) => Some(value),
        _ => None,
    }
}

/// The value of the subject's `int` property that `domain` names. Fails without that property.
#[filter]
#[inline]
pub fn int_property(entity: &Entity, domain: PropertyId) -> Option<i32> {
    match entity.property(domain)? {
        PropertyValue::Int(value) => Some(value),
        _ => None,
    }
}

/// The value of the subject's `float` property that `domain` names. Fails without that property.
#[filter]
#[inline]
pub fn float_property(entity: &Entity, domain: PropertyId) -> Option<f32> {
    match entity.property(domain)? {
        PropertyValue::Float(value) => Some(value),
        _ => None,
    }
}

/// The value of the subject's `enum` property that `domain` names. Fails without that property.
#[filter]
#[inline]
pub fn enum_property(entity: &Entity, domain: PropertyId) -> Option<EnumValueId> {
    match entity.property(domain)? {
        PropertyValue::Enum(value) => Some(value),
        _ => None,
    }
}
