//! The only source of randomness.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A seeded random stream. Every entity has its own, so results do not depend on thread timing.
///
/// Drawing takes `&self`, which lets read-only code such as filters roll dice. One stream must not
/// be drawn from by two threads at once.
#[derive(Debug)]
pub struct Rng(AtomicU64);

impl Rng {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        // Hashed, because streams whose raw states are close can overlap.
        Self::from_state(xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes()))
    }

    /// Resumes a stream at a position that [`Rng::state`] gave.
    pub(crate) fn from_state(state: u64) -> Self {
        Self(AtomicU64::new(state))
    }

    /// The stream's position.
    #[inline]
    pub fn state(&self) -> u64 {
        self.0.load(Relaxed)
    }

    /// Starts an independent stream.
    pub fn fork(&self) -> Self {
        Self::from_state(self.next_u64())
    }

    /// 64 random bits.
    #[inline]
    pub fn next_u64(&self) -> u64 {
        // WyRand. Through `fastrand` it is five hundred lines of IR in each unit of generated code.
        let state = self.state().wrapping_add(0x2d35_8dcc_aa6c_78a5);
        self.0.store(state, Relaxed);
        let product = u128::from(state) * u128::from(state ^ 0x8bb8_4b93_962e_acc9);
        product as u64 ^ (product >> 64) as u64
    }

    /// A whole number from 0 up to but excluding `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&self, bound: u32) -> u32 {
        self.below_u64(bound.into()) as u32
    }

    /// As [`Rng::below`], for sums of large weights.
    #[inline]
    pub fn below_u64(&self, bound: u64) -> u64 {
        // Scaling 64 bits is biased by at most `bound` in 2^64, and needs no retry loop.
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number from 0 up to but excluding 1.
    #[inline]
    pub fn unit(&self) -> f32 {
        (self.next_u64() >> 40) as f32 / (1 << 24) as f32
    }

    /// True with the given probability.
    #[inline]
    pub fn chance(&self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A number between two bounds, in either order.
    #[inline]
    pub fn between(&self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    /// A whole number between two bounds, in either order, both included.
    #[inline]
    pub fn int_between(&self, from: i32, to: i32) -> i32 {
        let step = self.below_u64(u64::from(from.abs_diff(to)) + 1);
        from.min(to).wrapping_add(step as i32)
    }

    /// A number from the normal distribution with mean 0 and deviation 1.
    pub fn gaussian(&self) -> f32 {
        let radius = libm::sqrtf(-2.0 * libm::logf(1.0 - self.unit()));
        radius * libm::cosf(std::f32::consts::TAU * self.unit())
    }

    /// How many ticks pass until something with this chance per tick next happens; at least 1.
    pub fn ticks_until(&self, chance_per_tick: f32) -> u32 {
        match chance_per_tick {
            1.0.. => 1,
            chance if chance > 0.0 => {
                ((libm::logf(1.0 - self.unit()) / libm::log1pf(-chance)) as u32).saturating_add(1)
            }
            _ => u32::MAX,
        }
    }

    /// One of `choices`, each equally likely.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below_u64(choices.len() as u64) as usize)
    }

    /// One of `choices`, in proportion to its weight; none if all weights are 0.
    pub fn pick_weighted<T>(
        &self,
        choices: impl IntoIterator<Item = T, IntoIter: Clone>,
        weight: impl Fn(&T) -> u32,
    ) -> Option<T> {
        let mut choices = choices.into_iter();
        let total = choices.clone().map(|choice| u64::from(weight(&choice))).sum();
        let drawn = self.below_u64(total);
        let mut reached = 0;
        choices.find(|choice| {
            reached += u64::from(weight(choice));
            drawn < reached
        })
    }
}

impl Clone for Rng {
    fn clone(&self) -> Self {
        Self::from_state(self.state())
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    #[test]
    fn the_stream_is_that_of_fastrand() {
        let (ours, mut theirs) = (Rng::from_state(7), fastrand::Rng::with_seed(7));
        assert!((0..99).all(|_| ours.next_u64() == theirs.u64(..)));
    }

    #[test]
    fn waiting_times_match_a_roll_every_tick() {
        let rng = Rng::new(1);
        let mean = (0..100_000).map(|_| f64::from(rng.ticks_until(1.0 / 120.0))).sum::<f64>() / 1e5;
        assert!((mean - 120.0).abs() < 1.5, "{mean}");
        assert_eq!((rng.ticks_until(1.0), rng.ticks_until(0.0)), (1, u32::MAX));
    }

    #[test]
    fn whole_numbers_reach_both_bounds_in_either_order() {
        let rng = Rng::new(2);
        let drawn: std::collections::BTreeSet<_> =
            (0..99).map(|_| rng.int_between(2, -1)).collect();
        assert_eq!(Vec::from_iter(drawn), [-1, 0, 1, 2]);
    }

    #[test]
    fn zero_weights_are_never_picked() {
        let rng = Rng::new(3);
        assert!((0..99).all(|_| rng.pick_weighted([0, u32::MAX, 0], |&w| w) == Some(u32::MAX)));
        assert_eq!(rng.pick_weighted([0, 0], |&weight| weight), None);
    }
}
