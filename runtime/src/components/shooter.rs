use crate::prelude::*;

/// What the mob fires in a ranged attack.
#[derive(Debug, Json)]
#[json(component = "minecraft:shooter", unsimulated)]
pub struct Shooter {
    /// The projectile, when none of `projectiles` is chosen.
    pub def: Option<EntityRef>,
    /// The data value of its potion; -1 is none.
    #[json(default = -1)]
    pub aux_val: i32,
    /// Projectiles for special cases, in order.
    pub projectiles: &'static [Shot],
    /// Launch speed, in blocks per tick; 0 leaves it to the projectile.
    pub power: f32,
    /// Shooting counts as magic, so it waits while a potion is drunk.
    pub magic: bool,
    /// Played with each shot.
    pub sound: Option<&'static str>,
}

/// A projectile for a special case.
#[derive(Debug, Json)]
pub struct Shot {
    /// Its type.
    pub def: Option<EntityRef>,
    /// The data value of its potion; -1 is none.
    #[json(default = -1)]
    pub aux_val: i32,
    /// When it may be chosen.
    pub filters: Filter,
    /// Odds that it then is, from 0 to 1.
    #[json(default = 1.0)]
    pub chance: f32,
    /// The mob drops its target after this shot.
    pub lose_target: bool,
}
