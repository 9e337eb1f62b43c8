//! Enchantments, and the gear that takes them.

use crate::EnchantmentSet;
use crate::named::named_enum;
use EnchantSlots as Slots;
use Rarity::{Common, Curse, Treasure, Unique};

bitflags::bitflags! {
    /// Sorts of gear, named as in an item's `minecraft:enchantable` component.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct EnchantSlots: u32 {
        /// `armor_head`
        const ARMOR_HEAD = 1 << 0;
        /// `armor_torso`
        const ARMOR_TORSO = 1 << 1;
        /// `armor_legs`
        const ARMOR_LEGS = 1 << 2;
        /// `armor_feet`
        const ARMOR_FEET = 1 << 3;
        /// `sword`
        const SWORD = 1 << 4;
        /// `bow`
        const BOW = 1 << 5;
        /// `hoe`
        const HOE = 1 << 6;
        /// `shears`
        const SHEARS = 1 << 7;
        /// `flintsteel`
        const FLINTSTEEL = 1 << 8;
        /// `axe`
        const AXE = 1 << 9;
        /// `pickaxe`
        const PICKAXE = 1 << 10;
        /// `shovel`
        const SHOVEL = 1 << 11;
        /// `fishing_rod`
        const FISHING_ROD = 1 << 12;
        /// `carrot_stick`
        const CARROT_STICK = 1 << 13;
        /// `elytra`
        const ELYTRA = 1 << 14;
        /// `spear`, the trident
        const SPEAR = 1 << 15;
        /// `crossbow`
        const CROSSBOW = 1 << 16;
        /// `shield`
        const SHIELD = 1 << 17;
        /// `cosmetic_head`
        const COSMETIC_HEAD = 1 << 18;
        /// `compass`
        const COMPASS = 1 << 19;
        /// `heavy_weapon`
        const HEAVY_WEAPON = 1 << 20;
        /// `melee_spear`
        const MELEE_SPEAR = 1 << 21;
        /// The four pieces of armor.
        const G_ARMOR = 0b1111;
        /// Shears, flint and steel, and shields.
        const G_TOOL = Self::SHEARS.bits() | Self::FLINTSTEEL.bits() | Self::SHIELD.bits();
        /// Tools that break blocks.
        const G_DIGGING = Self::AXE.bits() | Self::PICKAXE.bits() | Self::SHOVEL.bits() | Self::HOE.bits();
        /// Whatever wears out.
        const BREAKABLE = Self::ALL.bits() & !Self::COSMETIC_HEAD.bits() & !Self::COMPASS.bits();
        /// Books.
        const ALL = (1 << 22) - 1;
    }
}

/// Where an enchantment can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rarity {
    /// Anywhere, the enchanting table included.
    Common,
    /// In treasure and trades.
    Treasure,
    /// In treasure only.
    Curse,
    /// Only where a table names it.
    Unique,
}

/// What the game knows about an enchantment.
#[derive(Debug)]
pub struct EnchantmentFacts {
    /// The highest level.
    pub max_level: u8,
    /// Its weight in the enchanting table's draw.
    pub weight: u8,
    /// Where it can be found.
    pub rarity: Rarity,
    /// The gear that takes it.
    pub slots: EnchantSlots,
    /// The lowest power for level 1, the step per level, and the width of each level's window.
    power: [u8; 3],
}

impl EnchantmentFacts {
    /// The level that the enchanting table offers at this power, or 0.
    #[inline]
    pub const fn level_at(&self, power: u32) -> u8 {
        let [first, step, width] = self.power;
        let Some(above) = power.checked_sub(first as u32) else { return 0 };
        let steps = match above.checked_div(step as u32) {
            Some(steps) if steps < self.max_level as u32 => steps,
            _ => self.max_level as u32 - 1,
        };
        if above - steps * step as u32 <= width as u32 { steps as u8 + 1 } else { 0 }
    }
}

const fn row(
    max_level: u8,
    weight: u8,
    power: [u8; 3],
    rarity: Rarity,
    slots: Slots,
) -> EnchantmentFacts {
    EnchantmentFacts { max_level, weight, rarity, slots, power }
}

const BLADES: Slots = Slots::SWORD.union(Slots::MELEE_SPEAR);
const SHARP: Slots = BLADES.union(Slots::AXE);
const WORN: Slots = Slots::G_ARMOR.union(Slots::ELYTRA).union(Slots::COSMETIC_HEAD);

named_enum! {
    /// An enchantment. `as u8` gives Bedrock's number for it.
    Enchantment: EnchantmentFacts {
        Protection "protection" => row(4, 10, [1, 11, 11], Common, Slots::G_ARMOR),
        FireProtection "fire_protection" => row(4, 5, [10, 8, 8], Common, Slots::G_ARMOR),
        FeatherFalling "feather_falling" => row(4, 5, [5, 6, 6], Common, Slots::ARMOR_FEET),
        BlastProtection "blast_protection" => row(4, 2, [5, 8, 8], Common, Slots::G_ARMOR),
        ProjectileProtection "projectile_protection" => row(4, 5, [3, 6, 6], Common, Slots::G_ARMOR),
        Thorns "thorns" => row(3, 1, [10, 20, 50], Common, Slots::G_ARMOR),
        Respiration "respiration" => row(3, 2, [10, 10, 30], Common, Slots::ARMOR_HEAD),
        DepthStrider "depth_strider" => row(3, 2, [10, 10, 15], Common, Slots::ARMOR_FEET),
        AquaAffinity "aqua_affinity" => row(1, 2, [1, 0, 40], Common, Slots::ARMOR_HEAD),
        Sharpness "sharpness" => row(5, 10, [1, 11, 20], Common, SHARP),
        Smite "smite" => row(5, 5, [5, 8, 20], Common, SHARP.union(Slots::HEAVY_WEAPON)),
        BaneOfArthropods "bane_of_arthropods" => row(5, 5, [5, 8, 20], Common, SHARP.union(Slots::HEAVY_WEAPON)),
        Knockback "knockback" => row(2, 5, [5, 20, 50], Common, BLADES),
        FireAspect "fire_aspect" => row(2, 2, [10, 20, 50], Common, BLADES.union(Slots::HEAVY_WEAPON)),
        Looting "looting" => row(3, 2, [15, 9, 50], Common, BLADES),
        Efficiency "efficiency" => row(5, 10, [1, 10, 50], Common, Slots::G_DIGGING.union(Slots::SHEARS)),
        SilkTouch "silk_touch" => row(1, 1, [15, 0, 50], Common, Slots::G_DIGGING.union(Slots::SHEARS)),
        Unbreaking "unbreaking" => row(3, 5, [5, 8, 50], Common, Slots::BREAKABLE),
        Fortune "fortune" => row(3, 2, [15, 9, 50], Common, Slots::G_DIGGING),
        Power "power" => row(5, 10, [1, 10, 15], Common, Slots::BOW),
        Punch "punch" => row(2, 2, [12, 20, 25], Common, Slots::BOW),
        Flame "flame" => row(1, 2, [20, 0, 30], Common, Slots::BOW),
        Infinity "infinity" | "bow_infinity" => row(1, 1, [20, 0, 30], Common, Slots::BOW),
        LuckOfTheSea "luck_of_the_sea" => row(3, 2, [15, 9, 50], Common, Slots::FISHING_ROD),
        Lure "lure" => row(3, 2, [15, 9, 50], Common, Slots::FISHING_ROD),
        FrostWalker "frost_walker" => row(2, 2, [10, 10, 15], Treasure, Slots::ARMOR_FEET),
        Mending "mending" => row(1, 2, [25, 0, 50], Treasure, Slots::BREAKABLE),
        Binding "binding" => row(1, 1, [25, 0, 25], Curse, WORN),
        Vanishing "vanishing" => row(1, 1, [25, 0, 25], Curse, Slots::ALL),
        Impaling "impaling" => row(5, 2, [1, 8, 20], Common, Slots::SPEAR),
        Riptide "riptide" => row(3, 2, [17, 7, 33], Common, Slots::SPEAR),
        Loyalty "loyalty" => row(3, 5, [12, 7, 38], Common, Slots::SPEAR),
        Channeling "channeling" => row(1, 1, [25, 0, 25], Common, Slots::SPEAR),
        Multishot "multishot" => row(1, 2, [20, 0, 30], Common, Slots::CROSSBOW),
        Piercing "piercing" => row(4, 10, [1, 10, 49], Common, Slots::CROSSBOW),
        QuickCharge "quick_charge" => row(3, 5, [12, 20, 38], Common, Slots::CROSSBOW),
        SoulSpeed "soul_speed" => row(3, 1, [10, 10, 15], Unique, Slots::ARMOR_FEET),
        SwiftSneak "swift_sneak" => row(3, 1, [25, 25, 50], Unique, Slots::ARMOR_LEGS),
        WindBurst "wind_burst" => row(3, 2, [15, 9, 50], Unique, Slots::HEAVY_WEAPON),
        Density "density" => row(5, 5, [5, 8, 20], Common, Slots::HEAVY_WEAPON),
        Breach "breach" => row(4, 2, [15, 9, 50], Common, Slots::HEAVY_WEAPON),
        Lunge "lunge" => row(3, 5, [5, 8, 20], Common, Slots::MELEE_SPEAR),
    }
}

impl Enchantment {
    /// Whether one item cannot be given both. Each conflicts with itself.
    pub fn conflicts_with(self, other: Self) -> bool {
        self.rivals().contains(other)
    }

    /// All that it conflicts with.
    #[inline]
    pub fn rivals(self) -> EnchantmentSet {
        use Enchantment::*;
        const GROUPS: [EnchantmentSet; 8] = [
            EnchantmentSet::of(&[
                Protection,
                FireProtection,
                BlastProtection,
                ProjectileProtection,
            ]),
            EnchantmentSet::of(&[Sharpness, Smite, BaneOfArthropods, Density, Breach]),
            EnchantmentSet::of(&[DepthStrider, FrostWalker]),
            EnchantmentSet::of(&[SilkTouch, Fortune]),
            EnchantmentSet::of(&[Infinity, Mending]),
            EnchantmentSet::of(&[Riptide, Loyalty]),
            EnchantmentSet::of(&[Riptide, Channeling]),
            EnchantmentSet::of(&[Multishot, Piercing]),
        ];
        let groups = GROUPS.into_iter().filter(|group| group.contains(self));
        groups.fold(EnchantmentSet::of(&[self]), EnchantmentSet::union)
    }
}
