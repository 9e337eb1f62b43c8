//! Loops and dice: the parts of Molang whose cost a pack chooses.

use crate::prelude::*;

/// How often one `loop` runs at most, as in the game.
pub const MAX_LOOP_PASSES: u32 = 1024;
/// How many loop passes and dice one evaluation gets in all, twice what two full nested loops need.
/// Once they are spent, every loop ends and the expression goes on.
pub const MAX_STEPS: u32 = 1 << 21;

/// The steps that one evaluation has taken.
#[derive(Debug, Default)]
pub struct Work(u32);

impl Work {
    /// The passes of `loop(count, …)`.
    #[inline]
    pub fn passes(count: f32) -> std::ops::Range<u32> {
        0..(count as u32).min(MAX_LOOP_PASSES)
    }

    /// Takes a step, unless none is left.
    #[inline]
    pub fn step(&mut self) -> bool {
        let allowed = self.0 < MAX_STEPS;
        self.0 += u32::from(allowed);
        allowed
    }

    /// `math.die_roll`: the sum of `count` numbers between the bounds.
    pub fn die_roll(&mut self, rng: &Rng, [count, low, high]: [f32; 3]) -> f32 {
        self.sum(count, || rng.between(low, high))
    }

    /// `math.die_roll_integer`: the sum of `count` whole numbers between the bounds.
    pub fn die_roll_integer(&mut self, rng: &Rng, [count, low, high]: [f32; 3]) -> f32 {
        self.sum(count, || random_integer(rng, low, high))
    }

    fn sum(&mut self, count: f32, roll: impl Fn() -> f32) -> f32 {
        (0..count as u32).take_while(|_| self.step()).fold(0.0, |sum, _| sum + roll())
    }
}

/// `math.random_integer`: a whole number between the rounded bounds, both included.
#[inline]
pub fn random_integer(rng: &Rng, low: f32, high: f32) -> f32 {
    rng.int_between(low.round() as i32, high.round() as i32) as f32
}
