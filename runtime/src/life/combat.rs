//! Hits, and what an entity remembers of them.

use crate::entity::Unwritten;
use crate::prelude::*;

/// How long an entity remembers a hit, and so how long a player is credited with its death.
pub(super) const MEMORY_TICKS: u32 = 100;

/// A hit.
#[derive(Clone, Copy, Debug, PartialEq, State)]
pub struct Damage {
    /// How much, in half hearts.
    pub amount: f32,
    /// What kind.
    pub cause: DamageCause,
    /// Who is to blame.
    pub attacker: Option<EntityId>,
    /// What the attacker shot, threw or lit.
    pub projectile: Option<EntityId>,
}

impl Damage {
    /// A hit that nobody is to blame for.
    pub const fn new(amount: f32, cause: DamageCause) -> Self {
        Self { amount, cause, attacker: None, projectile: None }
    }

    /// The same hit, dealt by `attacker`.
    #[must_use]
    pub fn by(self, attacker: impl Into<Option<EntityId>>) -> Self {
        Self { attacker: attacker.into(), ..self }
    }

    /// What touched the victim: the projectile, or else the attacker.
    pub fn dealer(&self) -> Option<EntityId> {
        self.projectile.or(self.attacker)
    }

    pub(super) fn is_unstoppable(&self) -> bool {
        matches!(self.cause, DamageCause::SelfDestruct | DamageCause::Override | DamageCause::Void)
    }
}

/// The hits that an entity last took and dealt.
#[derive(Clone, Debug, Default, State)]
pub struct Combat {
    /// The last hit that it took, before armor.
    pub last: Option<Damage>,
    /// When that was.
    pub hurt_at: Tick,
    /// When it stops being invulnerable.
    pub(crate) guarded_until: Tick,
    /// Who last hit it.
    pub attacker: Option<EntityId>,
    /// When that was.
    pub attacked_at: Tick,
    /// When a player, or a player's pet, last hit it.
    pub(crate) player_hit_at: Tick,
    /// Whom it last hit.
    pub victim: Option<EntityId>,
    /// When that was.
    pub struck_at: Tick,
}

impl Unwritten for Combat {
    #[inline]
    fn unwritten() -> &'static Self {
        &Self {
            last: None,
            hurt_at: Tick::LONG_AGO,
            guarded_until: Tick::LONG_AGO,
            attacker: None,
            attacked_at: Tick::LONG_AGO,
            player_hit_at: Tick::LONG_AGO,
            victim: None,
            struck_at: Tick::LONG_AGO,
        }
    }
}

impl Entity {
    /// The hit that it took in the last five seconds, or that killed it.
    #[inline]
    pub fn recent_damage(&self) -> Option<&Damage> {
        self.combat.last.as_ref().filter(|_| self.is(Status::HURT))
    }

    /// Whether a player or a player's pet hit it in the last five seconds.
    #[inline]
    pub(crate) fn was_hit_by_player(&self, now: Tick) -> bool {
        now.since(self.combat.player_hit_at) <= MEMORY_TICKS
    }
}
