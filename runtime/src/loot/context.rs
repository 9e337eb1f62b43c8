//! The circumstances of a roll.

use crate::prelude::*;

/// Everything that a loot table can ask about. It is plain data, so it needs no simulation.
#[derive(Clone, Copy, Debug)]
pub struct LootCx<'a> {
    /// The compiled packs.
    pub registry: &'static Registry,
    /// The dice.
    pub rng: &'a Rng,
    /// The entity that dies, is equipped, or otherwise gives the loot.
    pub this: LootEntity,
    /// Its boolean properties that are true.
    pub true_properties: &'a [PropertyId],
    /// Who earned the kill: the shooter, not the arrow.
    pub killer: Option<LootEntity>,
    /// What dealt the last blow: the arrow, not the shooter.
    pub damager: Option<EntityTypeId>,
    /// What `this` has just killed or eaten.
    pub victim: Option<EntityTypeId>,
    /// The weapon or tool used.
    pub tool: Option<&'a ItemStack>,
    /// The killer's level of Looting.
    pub looting: u8,
    /// The level of Luck of the Sea.
    pub luck: u8,
    /// The world's difficulty.
    pub difficulty: Difficulty,
    /// The clamped regional difficulty, from 0 in a new world to 1.
    pub regional_difficulty: f32,
    /// The tags of the biome.
    pub biome_tags: &'a [BiomeTagId],
    /// The radius of the explosion that caused the drop.
    pub explosion_radius: Option<f32>,
}

impl<'a> LootCx<'a> {
    /// A roll at normal difficulty with nobody involved.
    pub fn new(registry: &'static Registry, rng: &'a Rng) -> Self {
        Self {
            registry,
            rng,
            this: LootEntity::NONE,
            true_properties: &[],
            killer: None,
            damager: None,
            victim: None,
            tool: None,
            looting: 0,
            luck: 0,
            difficulty: Difficulty::Normal,
            regional_difficulty: 0.0,
            biome_tags: &[],
            explosion_radius: None,
        }
    }
}

/// What a loot table can see of an entity.
#[derive(Clone, Copy, Debug)]
pub struct LootEntity {
    /// Its type.
    pub entity_type: Option<EntityTypeId>,
    /// The type of what it rides.
    pub vehicle: Option<EntityTypeId>,
    /// Whether it is a player.
    pub is_player: bool,
    /// Whether a player has tamed it.
    pub is_pet: bool,
    /// Whether it is a baby.
    pub is_baby: bool,
    /// Whether it is burning.
    pub is_on_fire: bool,
    /// Whether it stands on something.
    pub is_on_ground: bool,
    /// Its `minecraft:variant`.
    pub variant: i32,
    /// Its `minecraft:mark_variant`.
    pub mark_variant: i32,
    /// Its `minecraft:color`.
    pub color: i32,
}

impl LootEntity {
    /// An entity of no type, with nothing notable about it.
    pub const NONE: Self = Self {
        entity_type: None,
        vehicle: None,
        is_player: false,
        is_pet: false,
        is_baby: false,
        is_on_fire: false,
        is_on_ground: true,
        variant: 0,
        mark_variant: 0,
        color: 0,
    };

    /// An entity of this type, with nothing else notable about it.
    pub fn of(definition: &EntityDef) -> Self {
        let is_player = definition.id == EntityTypeId::PLAYER;
        Self { entity_type: Some(definition.id), is_player, ..Self::NONE }
    }
}
