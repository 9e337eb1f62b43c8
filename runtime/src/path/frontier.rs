//! The nodes that a search has yet to go on from. Costs are small whole numbers, so each has a
//! bucket of its own, and nothing is ever sorted.

/// Totals more than half this far from the first, which no vanilla mob meets, share the end buckets.
const BUCKETS: usize = 1 << 16;
const NONE: u32 = u32::MAX;

struct Entry {
    node: u16,
    cost: u32,
    /// The entry that was added to the same bucket before it.
    below: u32,
}

/// A queue that gives the least estimated total first, and of equals the newest.
pub(super) struct Frontier {
    /// The newest entry of each bucket.
    tops: Box<[u32; BUCKETS]>,
    entries: Vec<Entry>,
    /// The total of the first bucket.
    base: i32,
    /// The buckets outside these are empty.
    lowest: u16,
    highest: u16,
}

impl Frontier {
    pub(super) fn new() -> Self {
        Self {
            tops: super::search::filled(NONE),
            entries: Vec::with_capacity(8192),
            base: 0,
            lowest: 0,
            highest: 0,
        }
    }

    /// Empties it, for a search whose totals lie around this one.
    pub(super) fn restart(&mut self, total: u32) {
        const MIDDLE: u16 = (BUCKETS / 2) as u16;
        self.tops[self.lowest.into()..=self.highest.into()].fill(NONE);
        self.entries.clear();
        (self.base, self.lowest, self.highest) = (total as i32 - i32::from(MIDDLE), MIDDLE, MIDDLE);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: u16, cost: u32, total: u32) {
        let bucket = (total as i32 - self.base).clamp(0, u16::MAX.into()) as u16;
        let below =
            std::mem::replace(&mut self.tops[usize::from(bucket)], self.entries.len() as u32);
        self.entries.push(Entry { node, cost, below });
        (self.lowest, self.highest) = (self.lowest.min(bucket), self.highest.max(bucket));
    }

    /// The next node, and the cost that it was added with.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u16, u32)> {
        loop {
            let top = &mut self.tops[usize::from(self.lowest)];
            if let Some(entry) = self.entries.get(*top as usize) {
                *top = entry.below;
                return Some((entry.node, entry.cost));
            }
            if self.lowest == self.highest {
                return None;
            }
            self.lowest += 1;
        }
    }
}
