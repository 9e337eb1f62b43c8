//! Conditions on the entities involved, and on where they are.

use crate::prelude::*;

#[inline]
fn is(wanted: EntityRef, actual: Option<EntityTypeId>) -> bool {
    actual.is_some() && actual == wanted.entity
}

/// Passes if a player made the kill, by hand or with a projectile.
#[derive(Debug, Json)]
#[json(loot_condition = "killed_by_player")]
pub struct KilledByPlayer;

impl LootCondition for KilledByPlayer {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.killer.is_some_and(|killer| killer.is_player)
    }
}

/// Passes if a player or a tamed mob made the kill.
#[derive(Debug, Json)]
#[json(loot_condition = "killed_by_player_or_pets")]
pub struct KilledByPlayerOrPets;

impl LootCondition for KilledByPlayerOrPets {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.killer.is_some_and(|killer| killer.is_player || killer.is_pet)
    }
}

/// Passes if an entity of one type made the kill.
#[derive(Debug, Json)]
#[json(loot_condition = "killed_by_entity")]
pub struct KilledByEntity {
    /// The killer's type.
    #[json(required)]
    pub entity_type: EntityRef,
}

impl LootCondition for KilledByEntity {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        is(self.entity_type, cx.killer.and_then(|killer| killer.entity_type))
    }
}

/// Passes if an entity of one type, such as a projectile, dealt the last blow.
#[derive(Debug, Json)]
#[json(loot_condition = "damaged_by_entity")]
pub struct DamagedByEntity {
    /// The type of what hit.
    #[json(required)]
    pub entity_type: EntityRef,
}

impl LootCondition for DamagedByEntity {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        is(self.entity_type, cx.damager)
    }
}

/// Passes if this entity has just killed or eaten one of a type.
#[derive(Debug, Json)]
#[json(loot_condition = "entity_killed")]
pub struct EntityKilled {
    /// The victim's type.
    #[json(required)]
    pub entity_type: EntityRef,
}

impl LootCondition for EntityKilled {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        is(self.entity_type, cx.victim)
    }
}

/// Passes if this entity rides one of a type.
#[derive(Debug, Json)]
#[json(loot_condition = "passenger_of_entity")]
pub struct PassengerOfEntity {
    /// The vehicle's type.
    #[json(required)]
    pub entity_type: EntityRef,
}

impl LootCondition for PassengerOfEntity {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        is(self.entity_type, cx.this.vehicle)
    }
}

/// Passes if this entity is a baby.
#[derive(Debug, Json)]
#[json(loot_condition = "is_baby")]
pub struct IsBaby;

impl LootCondition for IsBaby {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.this.is_baby
    }
}

/// Passes for one `minecraft:variant`.
#[derive(Debug, Json)]
#[json(loot_condition = "has_variant")]
pub struct HasVariant {
    /// The variant.
    #[json(required)]
    pub value: i32,
}

impl LootCondition for HasVariant {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.this.variant == self.value
    }
}

/// Passes for one `minecraft:mark_variant`.
#[derive(Debug, Json)]
#[json(loot_condition = "has_mark_variant")]
pub struct HasMarkVariant {
    /// The mark variant.
    #[json(required)]
    pub value: i32,
}

impl LootCondition for HasMarkVariant {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        cx.this.mark_variant == self.value
    }
}

/// Tests a boolean property of this entity.
#[derive(Debug, Json)]
#[json(loot_condition = "bool_property")]
pub struct BoolProperty {
    /// The property.
    #[json(required)]
    pub domain: PropertyId,
    /// The value to compare it with.
    #[json(default = true)]
    pub value: bool,
    /// How to compare.
    pub operator: Equality,
}

impl LootCondition for BoolProperty {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        self.operator.holds(cx.true_properties.contains(&self.domain) == self.value)
    }
}

/// Tests the biome where the loot is rolled.
#[derive(Debug, Json)]
#[json(loot_condition = "biome_has_tag")]
pub struct BiomeHasTag {
    /// The tag.
    #[json(required)]
    pub tag: BiomeTagId,
    /// `!=` passes where the biome lacks the tag.
    pub operator: Equality,
}

impl LootCondition for BiomeHasTag {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        self.operator.holds(cx.biome_tags.contains(&self.tag))
    }
}

/// Whether a test is taken as it is, or reversed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum Equality {
    /// As it is.
    #[json(name = "==", alias = "=", alias = "equals", code = 0)]
    Equal,
    /// Reversed.
    #[json(name = "!=", alias = "<>", alias = "not", code = 1)]
    NotEqual,
}

impl Equality {
    #[inline]
    fn holds(self, is_equal: bool) -> bool {
        is_equal == (self == Self::Equal)
    }
}

/// Tests whether an entity burns or stands on the ground. It fails if there is no such entity.
#[derive(Debug, Json)]
#[json(loot_condition = "entity_properties")]
pub struct EntityProperties {
    /// Which entity.
    pub entity: LootSubject,
    /// What must be true of it.
    pub properties: WantedProperties,
}

impl LootCondition for EntityProperties {
    #[inline]
    fn passes(&self, cx: &LootCx<'_>) -> bool {
        let entity = match self.entity {
            LootSubject::This => Some(&cx.this),
            LootSubject::Attacker => cx.killer.as_ref(),
            LootSubject::AttackingPlayer => cx.killer.as_ref().filter(|killer| killer.is_player),
        };
        entity.is_some_and(|entity| {
            self.properties.on_fire.is_none_or(|wanted| wanted == entity.is_on_fire)
                && self.properties.on_ground.is_none_or(|wanted| wanted == entity.is_on_ground)
        })
    }
}

/// The entity that `entity_properties` tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum LootSubject {
    /// The one that gives the loot.
    This,
    /// Its killer.
    #[json(alias = "killer")]
    Attacker,
    /// Its killer, if that is a player.
    #[json(alias = "killer_player")]
    AttackingPlayer,
}

/// What `entity_properties` asks of its entity.
#[derive(Debug, Json)]
pub struct WantedProperties {
    /// Whether it is burning.
    pub on_fire: Option<bool>,
    /// Whether it stands on something.
    pub on_ground: Option<bool>,
}
