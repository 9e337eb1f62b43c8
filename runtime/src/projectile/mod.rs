//! What is shot or thrown: launching it, its flight, and what a hit does.
//!
//! Each tick it moves by its velocity, then slows by `inertia` and falls by `gravity`. The first
//! block or body on its way gets its `on_hit`. Power, Punch, Flame, Piercing, Impaling and
//! Channeling count on the launch's `weapon`, and Loyalty on its `ammo`. A player's trident never
//! expires.

mod cloud;
mod deflection;
mod firework;
mod fishing;
mod flight;
mod hit;
mod impact;
mod launch;
mod potion;

pub(crate) use cloud::{Cloud, linger};
pub use firework::Firework;
pub(crate) use firework::climb;
pub use fishing::{Fish, RodUse};
pub use launch::{Aim, Launch};
pub(crate) use potion::potion_numbered;

use crate::prelude::*;

/// What a projectile carries and remembers. Its shooter is its owner.
#[derive(Clone, Debug, Default, State)]
pub(crate) struct Missile {
    /// What a player gets back for picking it up.
    pub ammo: ItemStack,
    weapon: ItemStack,
    /// The data value of its potion in a bottle.
    potion: Option<u16>,
    pub is_critical: bool,
    /// The speed that it was launched at, in blocks per tick.
    speed: f32,
    /// Whom it homes in on.
    quarry: Option<EntityId>,
    /// Whom it has hit, and now flies through.
    struck: Vec<EntityId>,
    /// It hits no more entities.
    is_spent: bool,
    /// It was struck back the way it came.
    is_returned: bool,
    /// The block that it has come to rest against.
    lodged_in: Option<IVec3>,
    /// When it was last launched, sent back or lodged.
    since: Tick,
    /// When it bursts, if it is a rocket.
    bursts_at: Tick,
    stars: u8,
    /// How it is getting on, if it was cast from a fishing rod.
    angling: Option<fishing::Angling>,
}

impl Missile {
    pub(crate) fn is_lodged(&self) -> bool {
        self.lodged_in.is_some()
    }
}

impl Entity {
    pub(crate) fn missile(&self) -> &Missile {
        static NONE: std::sync::LazyLock<Missile> = std::sync::LazyLock::new(Missile::default);
        self.extra.missile.as_deref().unwrap_or_else(|| &NONE)
    }

    fn missile_mut(&mut self) -> &mut Missile {
        self.extra.missile.get_or_insert_default()
    }

    /// How much longer a projectile shakes where it has lodged.
    pub(crate) fn quivering_ticks(&self, now: Tick) -> u32 {
        let stuck =
            self.get::<crate::components::Projectile>().filter(|_| self.missile().is_lodged());
        let shake = stuck.and_then(|it| it.on_hit.stick_in_ground.as_ref());
        shake.map_or(0, |it| ticks(it.shake_time).saturating_sub(self.missile_age(now)))
    }

    /// Ticks since a projectile was last launched, sent back or lodged.
    fn missile_age(&self, now: Tick) -> u32 {
        now.since(self.created.max(self.missile().since))
    }
}
