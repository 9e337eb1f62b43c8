use crate::prelude::*;

/// What hurt an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json, State)]
pub enum DamageCause {
    /// No particular cause.
    None,
    /// A command or the host; nothing protects against it.
    Override,
    /// Touching a cactus, a berry bush or the like.
    Contact,
    /// A melee blow.
    #[json(alias = "attack")]
    EntityAttack,
    /// Something shot or thrown.
    Projectile,
    /// Having the head inside a block, or being out of water for too long.
    Suffocation,
    /// Landing from a height.
    Fall,
    /// Standing in fire.
    Fire,
    /// Burning.
    FireTick,
    /// Being in lava.
    Lava,
    /// Running out of air in a liquid.
    Drowning,
    /// An explosion of a block, such as TNT.
    BlockExplosion,
    /// An explosion of a mob.
    EntityExplosion,
    /// Falling out of the world.
    Void,
    /// The `kill` command.
    #[json(alias = "suicide")]
    SelfDestruct,
    /// Potions and spells.
    Magic,
    /// The wither effect.
    Wither,
    /// Hunger.
    Starve,
    /// A falling anvil.
    Anvil,
    /// Thorns or spikes on the victim of a blow.
    Thorns,
    /// Any other falling block.
    FallingBlock,
    /// A piston.
    Piston,
    /// Gliding into a wall.
    FlyIntoWall,
    /// Standing on a magma block.
    Magma,
    /// A firework's burst.
    Fireworks,
    /// A lightning strike.
    Lightning,
    /// A charge attack.
    Charging,
    /// A climate that is too hot.
    Temperature,
    /// Powder snow.
    Freezing,
    /// Dripstone falling from above.
    Stalactite,
    /// Landing on dripstone.
    Stalagmite,
    /// Being rammed.
    RamAttack,
    /// A sonic boom.
    SonicBoom,
    /// Standing on a campfire.
    Campfire,
    /// Standing on a soul campfire.
    SoulCampfire,
    /// A falling blow with a mace.
    MaceSmash,
    /// In `has_damage`, damage that kills.
    Fatal,
    /// In a test, any cause.
    #[json(alias = "any")]
    All,
}

impl DamageCause {
    /// Whether a pack that names `self` means damage of this `cause`.
    #[inline]
    pub fn covers(self, cause: Self) -> bool {
        self == cause || self == Self::All
    }

    /// Whether fire immunity and Fire Protection apply.
    pub fn is_fire(self) -> bool {
        use DamageCause::*;
        matches!(self, Fire | FireTick | Lava | Magma | Campfire | SoulCampfire)
    }

    /// Whether being somewhere else would end it.
    pub(crate) fn is_of_the_surroundings(self) -> bool {
        self.is_fire()
            || matches!(self, Self::Contact | Self::Drowning | Self::Suffocation | Self::Freezing)
    }

    /// Whether Blast Protection applies.
    pub fn is_explosion(self) -> bool {
        matches!(self, Self::BlockExplosion | Self::EntityExplosion | Self::Fireworks)
    }
}
