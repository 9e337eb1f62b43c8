//! Potions, in the order of their items' data values.

use crate::named::named_enum;
use crate::{Effect, ItemId};

/// One effect of drinking a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dose {
    /// The effect.
    pub effect: Effect,
    /// How long it lasts.
    pub duration_ticks: u32,
    /// The level, from 0.
    pub amplifier: u8,
}

const fn dose(effect: Effect, duration_ticks: u32, amplifier: u8) -> Dose {
    Dose { effect, duration_ticks, amplifier }
}

named_enum! {
    /// The contents of a potion or tipped arrow.
    Potion: &'static [Dose] {
        Water "water" => &[],
        Mundane "mundane" => &[],
        LongMundane "long_mundane" => &[],
        Thick "thick" => &[],
        Awkward "awkward" => &[],
        NightVision "nightvision" | "night_vision" => &[dose(Effect::NightVision, 3600, 0)],
        LongNightVision "long_nightvision" | "long_night_vision" => &[dose(Effect::NightVision, 9600, 0)],
        Invisibility "invisibility" => &[dose(Effect::Invisibility, 3600, 0)],
        LongInvisibility "long_invisibility" => &[dose(Effect::Invisibility, 9600, 0)],
        Leaping "leaping" => &[dose(Effect::JumpBoost, 3600, 0)],
        LongLeaping "long_leaping" => &[dose(Effect::JumpBoost, 9600, 0)],
        StrongLeaping "strong_leaping" => &[dose(Effect::JumpBoost, 1800, 1)],
        FireResistance "fire_resistance" => &[dose(Effect::FireResistance, 3600, 0)],
        LongFireResistance "long_fire_resistance" => &[dose(Effect::FireResistance, 9600, 0)],
        Swiftness "swiftness" => &[dose(Effect::Speed, 3600, 0)],
        LongSwiftness "long_swiftness" => &[dose(Effect::Speed, 9600, 0)],
        StrongSwiftness "strong_swiftness" => &[dose(Effect::Speed, 1800, 1)],
        Slowness "slowness" => &[dose(Effect::Slowness, 1800, 0)],
        LongSlowness "long_slowness" => &[dose(Effect::Slowness, 4800, 0)],
        WaterBreathing "water_breathing" => &[dose(Effect::WaterBreathing, 3600, 0)],
        LongWaterBreathing "long_water_breathing" => &[dose(Effect::WaterBreathing, 9600, 0)],
        Healing "healing" => &[dose(Effect::InstantHealth, 1, 0)],
        StrongHealing "strong_healing" => &[dose(Effect::InstantHealth, 1, 1)],
        Harming "harming" => &[dose(Effect::InstantDamage, 1, 0)],
        StrongHarming "strong_harming" => &[dose(Effect::InstantDamage, 1, 1)],
        Poison "poison" => &[dose(Effect::Poison, 900, 0)],
        LongPoison "long_poison" => &[dose(Effect::Poison, 2400, 0)],
        StrongPoison "strong_poison" => &[dose(Effect::Poison, 450, 1)],
        Regeneration "regeneration" => &[dose(Effect::Regeneration, 900, 0)],
        LongRegeneration "long_regeneration" => &[dose(Effect::Regeneration, 2400, 0)],
        StrongRegeneration "strong_regeneration" => &[dose(Effect::Regeneration, 450, 1)],
        Strength "strength" => &[dose(Effect::Strength, 3600, 0)],
        LongStrength "long_strength" => &[dose(Effect::Strength, 9600, 0)],
        StrongStrength "strong_strength" => &[dose(Effect::Strength, 1800, 1)],
        Weakness "weakness" => &[dose(Effect::Weakness, 1800, 0)],
        LongWeakness "long_weakness" => &[dose(Effect::Weakness, 4800, 0)],
        Wither "wither" => &[dose(Effect::Wither, 800, 1)],
        TurtleMaster "turtle_master" => &[dose(Effect::Slowness, 400, 3), dose(Effect::Resistance, 400, 2)],
        LongTurtleMaster "long_turtle_master" => &[dose(Effect::Slowness, 800, 3), dose(Effect::Resistance, 800, 2)],
        StrongTurtleMaster "strong_turtle_master" => &[dose(Effect::Slowness, 400, 5), dose(Effect::Resistance, 400, 3)],
        SlowFalling "slow_falling" => &[dose(Effect::SlowFalling, 1800, 0)],
        LongSlowFalling "long_slow_falling" => &[dose(Effect::SlowFalling, 4800, 0)],
        StrongSlowness "strong_slowness" => &[dose(Effect::Slowness, 400, 3)],
        WindCharged "wind_charged" => &[dose(Effect::WindCharged, 3600, 0)],
        Weaving "weaving" => &[dose(Effect::Weaving, 3600, 0)],
        Oozing "oozing" => &[dose(Effect::Oozing, 3600, 0)],
        Infested "infested" => &[dose(Effect::Infested, 3600, 0)],
    }
}

impl Potion {
    /// The potion in a bottle with this data value.
    pub fn from_data(data: u16) -> Option<Self> {
        Self::ALL.get(usize::from(data)).copied()
    }

    /// The data value at which potions start in this item, if it can hold one.
    #[inline]
    pub const fn first_data_in(item: ItemId) -> Option<u16> {
        match item {
            ItemId::POTION | ItemId::SPLASH_POTION | ItemId::LINGERING_POTION => Some(0),
            ItemId::ARROW => Some(1),
            _ => None,
        }
    }
}
