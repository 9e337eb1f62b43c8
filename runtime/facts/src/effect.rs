//! Status effects.

use crate::named::named_enum;

named_enum! {
    /// A status effect.
    Effect {
        Speed "speed",
        Slowness "slowness",
        Haste "haste",
        MiningFatigue "mining_fatigue",
        Strength "strength",
        InstantHealth "instant_health",
        InstantDamage "instant_damage",
        JumpBoost "jump_boost",
        Nausea "nausea",
        Regeneration "regeneration",
        Resistance "resistance",
        FireResistance "fire_resistance",
        WaterBreathing "water_breathing",
        Invisibility "invisibility",
        Blindness "blindness",
        NightVision "night_vision",
        Hunger "hunger",
        Weakness "weakness",
        Poison "poison",
        Wither "wither",
        HealthBoost "health_boost",
        Absorption "absorption",
        Saturation "saturation",
        Levitation "levitation",
        FatalPoison "fatal_poison",
        ConduitPower "conduit_power",
        SlowFalling "slow_falling",
        BadOmen "bad_omen",
        VillageHero "village_hero",
        Darkness "darkness",
        TrialOmen "trial_omen",
        WindCharged "wind_charged",
        Weaving "weaving",
        Oozing "oozing",
        Infested "infested",
        RaidOmen "raid_omen",
        BreathOfTheNautilus "breath_of_the_nautilus",
    }
}

impl Effect {
    /// The number that stands for it in Bedrock's saves and protocol.
    pub const fn code(self) -> u8 {
        self as u8 + 1
    }

    /// Whether it acts once instead of lasting.
    pub const fn is_instant(self) -> bool {
        matches!(self, Self::InstantHealth | Self::InstantDamage | Self::Saturation)
    }
}
