use crate::prelude::*;

/// Numbers from `min` to `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Range {
    /// The lower bound.
    pub min: f32,
    /// The upper bound.
    pub max: f32,
}

impl Range {
    /// Draws a number from the range.
    #[inline]
    pub fn sample(self, rng: &Rng) -> f32 {
        if self.min == self.max { self.min } else { rng.between(self.min, self.max) }
    }

    /// Draws a time from a range of seconds.
    pub fn sample_ticks(self, rng: &Rng) -> u32 {
        ticks(self.sample(rng))
    }

    /// Whether `value` lies in the range, bounds included.
    #[inline]
    pub fn contains(self, value: f32) -> bool {
        self.min <= value && value <= self.max
    }
}

/// Whole numbers from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IntRange {
    /// The lower bound.
    pub min: i32,
    /// The upper bound.
    pub max: i32,
}

impl IntRange {
    /// Draws a number from the range.
    #[inline]
    pub fn sample(self, rng: &Rng) -> i32 {
        if self.min == self.max { self.min } else { rng.int_between(self.min, self.max) }
    }

    /// Whether `value` lies in the range.
    #[inline]
    pub fn contains(self, value: i32) -> bool {
        self.min <= value && value <= self.max
    }
}
