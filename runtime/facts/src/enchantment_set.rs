//! Sets of enchantments, so that enchanting takes a few bit operations.

use crate::{EnchantSlots, Enchantment, Rarity};

/// A set of enchantments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnchantmentSet(u64);

/// The set of enchantments whose `$facts` pass a test, in a constant.
macro_rules! set_where {
    (|$facts:ident| $test:expr) => {{
        let (mut bits, mut at) = (0, 0);
        while at < Enchantment::ALL.len() {
            let $facts = Enchantment::ALL[at].facts();
            bits |= ($test as u64) << at;
            at += 1;
        }
        EnchantmentSet(bits)
    }};
}

/// A table of sets, with one for each `$index`, in a constant.
macro_rules! sets_where {
    ($len:expr, |$index:ident, $facts:ident| $test:expr) => {{
        let (mut sets, mut $index) = ([EnchantmentSet(0); $len], 0);
        while $index < $len {
            sets[$index] = set_where!(|$facts| $test);
            $index += 1;
        }
        sets
    }};
}

impl EnchantmentSet {
    /// Every enchantment, grouped by its weight.
    pub const BY_WEIGHT: [(u32, Self); 4] =
        [Self::weighing(10), Self::weighing(5), Self::weighing(2), Self::weighing(1)];

    const fn weighing(weight: u8) -> (u32, Self) {
        (weight as u32, set_where!(|facts| facts.weight == weight))
    }

    /// The listed enchantments.
    pub const fn of(mut list: &[Enchantment]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = list {
            (bits, list) = (bits | 1 << *first as u8, rest);
        }
        Self(bits)
    }

    /// Those of one rarity.
    pub const fn of_rarity(rarity: Rarity) -> Self {
        set_where!(|facts| facts.rarity as u8 == rarity as u8)
    }

    /// Those that some of this gear takes.
    #[inline]
    pub fn fitting(slots: EnchantSlots) -> Self {
        static BY_SLOT: [EnchantmentSet; 32] =
            sets_where!(32, |bit, facts| facts.slots.bits() >> bit & 1 == 1);
        if slots == EnchantSlots::ALL {
            return const { Self::of(Enchantment::ALL) };
        }
        let (mut bits, mut set) = (slots.bits(), Self(0));
        while bits != 0 {
            set = set.union(BY_SLOT[bits.trailing_zeros() as usize]);
            bits &= bits - 1;
        }
        set
    }

    /// Those that the enchanting table offers at this power.
    #[inline]
    pub fn offered_at(power: u32) -> Self {
        static BY_POWER: [EnchantmentSet; 128] =
            sets_where!(128, |power, facts| facts.level_at(power as u32) > 0);
        BY_POWER.get(power as usize).copied().unwrap_or(Self(0))
    }

    /// Those in either set.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those in both sets.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Those that are not in `other`.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether it holds this enchantment.
    pub const fn contains(self, enchantment: Enchantment) -> bool {
        self.0 >> enchantment as u8 & 1 == 1
    }

    /// How many it holds.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Its member at this position.
    #[inline]
    pub fn nth(self, position: u32) -> Option<Enchantment> {
        let rest = (0..position).fold(self.0, |bits, _| bits & bits.wrapping_sub(1));
        Enchantment::ALL.get(rest.trailing_zeros() as usize).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_enchantment_has_a_weight_class() {
        let classified: u32 =
            EnchantmentSet::BY_WEIGHT.iter().map(|(_, class)| class.count()).sum();
        assert_eq!(classified as usize, Enchantment::ALL.len());
    }

    #[test]
    fn the_table_offers_the_highest_level_whose_window_holds_the_power() {
        let levels =
            [0, 1, 11, 12, 45, 65, 66].map(|power| Enchantment::Sharpness.facts().level_at(power));
        assert_eq!(levels, [0, 1, 1, 2, 5, 5, 0]);
    }
}
