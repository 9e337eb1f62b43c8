//! Tests of players.

use crate::prelude::*;

/// Whether the subject is sneaking.
#[filter]
#[inline]
pub fn is_sneaking(entity: &Entity) -> bool {
    entity.is(Status::SNEAKING)
}

/// Whether the subject holds the sneak control.
#[filter]
#[inline]
pub fn is_sneak_held(entity: &Entity) -> bool {
    entity.is(Status::SNEAKING)
}

/// Whether the subject is sprinting.
#[filter]
#[inline]
pub fn is_sprinting(entity: &Entity) -> bool {
    entity.is(Status::SPRINTING)
}

/// Whether the subject is a player who is looking into a container.
#[filter]
#[inline]
pub fn has_container_open(entity: &Entity) -> bool {
    entity.is(Status::CONTAINER_OPEN)
}

/// Whether the subject is a player with the ability.
#[filter]
#[inline]
pub fn has_ability(entity: &Entity, value: Ability) -> bool {
    entity.is(match value {
        Ability::Instabuild => Status::CREATIVE,
        Ability::Invulnerable | Ability::Mayfly => Status::CREATIVE | Status::SPECTATOR,
        Ability::Flying => Status::FLYING | Status::SPECTATOR,
        Ability::Noclip => Status::SPECTATOR,
        Ability::WalkSpeed | Ability::FlySpeed | Ability::VerticalFlySpeed => Status::PLAYER,
        Ability::Lightning | Ability::Mute | Ability::Worldbuilder => Status::empty(),
    })
}

/// Something that a player may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum Ability {
    /// Builds without using items up: creative mode.
    Instabuild,
    /// Cannot be hurt: creative or spectator mode.
    Invulnerable,
    /// May fly: creative or spectator mode.
    Mayfly,
    /// Is flying now.
    Flying,
    /// Passes through blocks: spectator mode.
    Noclip,
    /// Every player has it.
    #[json(name = "walkSpeed")]
    WalkSpeed,
    /// Every player has it.
    #[json(name = "flySpeed")]
    FlySpeed,
    /// Every player has it.
    #[json(name = "verticalFlySpeed")]
    VerticalFlySpeed,
    /// No player has it here.
    Lightning,
    /// No player has it here.
    Mute,
    /// No player has it here.
    Worldbuilder,
}

/// Blocks from the subject to the nearest player who is no spectator. Fails without one.
#[filter(slow)]
#[inline]
pub fn distance_to_nearest_player(cx: &FilterCx<'_>, entity: &Entity) -> Option<f32> {
    cx.scene.distance_to_player(entity.position())
}
