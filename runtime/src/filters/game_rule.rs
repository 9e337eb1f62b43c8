use crate::prelude::*;

/// A game rule that a filter can ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json)]
pub enum GameRule {
    /// Time passes.
    #[json(name = "dodaylightcycle")]
    DoDaylightCycle,
    /// The weather changes. Changing it is up to the host.
    #[json(name = "doweathercycle")]
    DoWeatherCycle,
    /// Mobs spawn naturally.
    #[json(name = "domobspawning")]
    DoMobSpawning,
    /// Mobs drop loot and experience.
    #[json(name = "domobloot")]
    DoMobLoot,
    /// Vehicles and the like drop their item.
    #[json(name = "doentitydrops")]
    DoEntityDrops,
    /// Broken blocks drop their item.
    #[json(name = "dotiledrops")]
    DoTileDrops,
    /// Fire spreads, and lightning starts it.
    #[json(name = "dofiretick")]
    DoFireTick,
    /// Phantoms come for players who do not sleep.
    #[json(name = "doinsomnia")]
    DoInsomnia,
    /// Mobs change blocks and pick up items.
    #[json(name = "mobgriefing")]
    MobGriefing,
    /// TNT explodes.
    #[json(name = "tntexplodes")]
    TntExplodes,
    /// Blocks that TNT destroys may drop nothing.
    #[json(name = "tntexplosiondropdecay")]
    TntExplosionDropDecay,
    /// Falls hurt players.
    #[json(name = "falldamage")]
    FallDamage,
    /// Fire hurts players.
    #[json(name = "firedamage")]
    FireDamage,
    /// Players can drown.
    #[json(name = "drowningdamage")]
    DrowningDamage,
    /// Powder snow hurts players.
    #[json(name = "freezedamage")]
    FreezeDamage,
    /// Players can hurt each other.
    #[json(name = "pvp")]
    Pvp,
    /// Projectiles break fragile blocks.
    #[json(name = "projectilescanbreakblocks")]
    ProjectilesCanBreakBlocks,
    /// Rules that mobkiln does not keep, and that are on in a new world.
    #[json(
        name = "naturalregeneration",
        alias = "commandblockoutput",
        alias = "commandblocksenabled"
    )]
    #[json(alias = "sendcommandfeedback", alias = "showdeathmessages", alias = "showtags")]
    #[json(alias = "respawnblocksexplode", alias = "recipesunlock", alias = "showrecipemessages")]
    #[json(alias = "showbordereffect", alias = "locatorbar")]
    AlwaysOn,
    /// Rules that mobkiln does not keep, and that are off in a new world.
    #[json(name = "keepinventory", alias = "doimmediaterespawn", alias = "dolimitedcrafting")]
    #[json(alias = "showcoordinates", alias = "showdaysplayed")]
    AlwaysOff,
}

impl GameRule {
    #[inline]
    pub(super) fn is_on(self, env: &Environment) -> bool {
        env.allows(match self {
            Self::DoDaylightCycle => GameRules::DO_DAYLIGHT_CYCLE,
            Self::DoWeatherCycle => GameRules::DO_WEATHER_CYCLE,
            Self::DoMobSpawning => GameRules::DO_MOB_SPAWNING,
            Self::DoMobLoot => GameRules::DO_MOB_LOOT,
            Self::DoEntityDrops => GameRules::DO_ENTITY_DROPS,
            Self::DoTileDrops => GameRules::DO_TILE_DROPS,
            Self::DoFireTick => GameRules::DO_FIRE_TICK,
            Self::DoInsomnia => GameRules::DO_INSOMNIA,
            Self::MobGriefing => GameRules::MOB_GRIEFING,
            Self::TntExplodes => GameRules::TNT_EXPLODES,
            Self::TntExplosionDropDecay => GameRules::TNT_EXPLOSION_DROP_DECAY,
            Self::FallDamage => GameRules::FALL_DAMAGE,
            Self::FireDamage => GameRules::FIRE_DAMAGE,
            Self::DrowningDamage => GameRules::DROWNING_DAMAGE,
            Self::FreezeDamage => GameRules::FREEZE_DAMAGE,
            Self::Pvp => GameRules::PVP,
            Self::ProjectilesCanBreakBlocks => GameRules::PROJECTILES_CAN_BREAK_BLOCKS,
            Self::AlwaysOn => return true,
            Self::AlwaysOff => return false,
        })
    }
}
