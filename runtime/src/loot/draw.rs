//! The ways in which generated code picks an entry.

use mobkiln_facts::MAX_BONUS_ROLLS;

use crate::prelude::*;

/// Picks one entry by position, instead of by weight. Later entries need more successes.
#[derive(Debug, Json)]
pub struct Tiers {
    /// The position starts as a random one from 1 to this.
    #[json(default = 1, min = 1)]
    pub initial_range: i32,
    /// How many chances it has to move one further.
    #[json(min = 0, max = 1000)]
    pub bonus_rolls: i32,
    /// The probability of each of those.
    pub bonus_chance: f32,
}

impl Tiers {
    /// The index of the entry, which may be past the last one.
    #[inline]
    pub fn pick(&self, rng: &Rng) -> usize {
        let first = rng.below(self.initial_range as u32) as usize;
        first + (0..self.bonus_rolls).filter(|_| rng.chance(self.bonus_chance)).count()
    }
}

/// One column of an alias table: the share of it, in 2^64ths, that picks the column's own index,
/// and the index that the rest picks.
#[derive(Debug)]
pub struct Column(pub u64, pub u32);

/// A weighted index in constant time, from one random number and without a branch.
#[inline]
pub fn pick_column(rng: &Rng, columns: &[Column]) -> usize {
    let scaled = u128::from(rng.next_u64()) * columns.len() as u128;
    let index = (scaled >> 64) as usize;
    let Column(own_share, alias) = columns[index];
    std::hint::select_unpredictable((scaled as u64) < own_share, index, alias as usize)
}

/// A weighted index, for weights that are only known at the roll.
#[inline]
pub fn pick_index(rng: &Rng, weights: &[u64]) -> Option<usize> {
    let drawn = rng.below_u64(weights.iter().sum());
    let mut reached = 0;
    weights.iter().position(|weight| {
        reached += weight;
        drawn < reached
    })
}

/// An entry's weight once luck is counted.
#[inline]
pub fn lucky_weight(cx: &LootCx<'_>, weight: u32, quality: i32) -> u64 {
    (i64::from(weight) + i64::from(quality) * i64::from(cx.luck)).max(0) as u64
}

/// The picks that luck adds to a pool.
#[inline]
pub fn bonus_rolls(cx: &LootCx<'_>, per_level: Range) -> i32 {
    if cx.luck == 0 {
        return 0;
    }
    ((per_level.sample(cx.rng) * f32::from(cx.luck)) as i32).clamp(0, MAX_BONUS_ROLLS)
}

/// An entry that the compiler folded to an item, a data value, and the least and most of it,
/// which fit in one stack.
#[derive(Debug)]
pub struct Plain(pub ItemId, pub u16, pub u16, pub u16);

impl Plain {
    /// Appends the stack, unless its count comes out as 0.
    #[inline]
    pub fn give(&self, rng: &Rng, out: &mut Vec<ItemStack>) {
        let &Self(id, data, least, most) = self;
        let count = least + rng.below(u32::from(most - least) + 1) as u16;
        if count > 0 {
            out.push(ItemStack::with_data(id, count, data));
        }
    }
}

/// Makes all the picks of a pool whose entries are plain. Most chests share this one loop.
pub fn give_picks(
    rng: &Rng,
    picks: i32,
    columns: &[Column],
    rows: &[Plain],
    out: &mut Vec<ItemStack>,
) {
    for _ in 0..picks {
        rows[pick_column(rng, columns)].give(rng, out);
    }
}
