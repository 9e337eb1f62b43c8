//! The distributions of the dice that tables roll.

use crate::loot::{Draft, Outcomes};
use crate::prelude::*;

/// The most values that one die, or one item after its functions, may take. Real counts stay
/// below a thousand.
pub(super) const MAX_OUTCOMES: usize = 1 << 17;

/// Whole numbers, each with its probability.
pub(in crate::loot) type Distribution = Vec<(i32, f64)>;

/// Each number of the range, equally likely.
pub(in crate::loot) fn uniform(range: IntRange) -> Option<Distribution> {
    let values = range.min.abs_diff(range.max) as usize + 1;
    (values <= MAX_OUTCOMES)
        .then(|| (range.min..=range.max).map(|value| (value, 1.0 / values as f64)).collect())
}

/// The floor of a real number drawn evenly from `low` to `high`.
pub(in crate::loot) fn floor_of_uniform(low: f32, high: f32) -> Option<Distribution> {
    let floors = IntRange { min: libm::floorf(low) as i32, max: libm::floorf(high) as i32 };
    let (low, high) = (f64::from(low), f64::from(high));
    let mut values = uniform(floors)?;
    if values.len() > 1 {
        for (value, chance) in &mut values {
            *chance =
                (high.min(f64::from(*value) + 1.0) - low.max(f64::from(*value))) / (high - low);
        }
    }
    Some(values)
}

/// The number of successes in `trials` tries.
pub(in crate::loot) fn binomial(trials: i32, chance: f32) -> Option<Distribution> {
    const MAX_TRIALS: i32 = 1000;
    if trials > MAX_TRIALS {
        return None;
    }
    let chance = f64::from(chance).clamp(0.0, 1.0);
    let mut ways = 1.0;
    let successes = (0..=trials).map(|hits| {
        let odds =
            ways * libm::pow(chance, hits.into()) * libm::pow(1.0 - chance, (trials - hits).into());
        ways *= f64::from(trials - hits) / f64::from(hits + 1);
        (hits, odds)
    });
    Some(successes.collect())
}

/// What `change` makes of `item` for each value.
pub(in crate::loot) fn vary(
    item: &Draft,
    values: Distribution,
    change: impl Fn(&mut Draft, i32),
) -> Outcomes {
    let outcome = |(value, chance)| {
        let mut item = item.clone();
        change(&mut item, value);
        (item, chance)
    };
    values.into_iter().map(outcome).collect()
}
