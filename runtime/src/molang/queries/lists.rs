//! Queries that only compare or gather their arguments.

use crate::molang::Value;
use crate::prelude::*;

/// Whether the first argument equals all the others.
#[query]
#[inline]
pub fn all(value: Value, others: &[Value]) -> bool {
    others.iter().all(|other| value.equals(other))
}

/// Whether the first argument equals any of the others.
#[query]
#[inline]
pub fn any(value: Value, others: &[Value]) -> bool {
    others.iter().any(|other| value.equals(other))
}

/// Whether the numbers differ by no more than rounding errors.
#[query]
#[inline]
pub fn approx_eq(value: f32, others: &[f32]) -> bool {
    others.iter().all(|other| (value - other).abs() <= f32::EPSILON * value.abs().max(1.0))
}

/// Whether a number is between two others, both included.
#[query]
#[inline]
pub fn in_range(value: f32, min: f32, max: f32) -> bool {
    (min..=max).contains(&value)
}

/// How many arguments there are, counting each element of an array.
#[query]
#[inline]
pub fn count(values: &[Value]) -> f32 {
    values
        .iter()
        .map(|value| if let Value::Entities(all) = value { all.len() } else { 1 })
        .sum::<usize>() as f32
}

/// The living entities among the arguments, each once, oldest first.
#[query]
#[inline]
pub fn combine_entities(cx: &FilterCx<'_>, values: &[Value]) -> Value {
    let all = values
        .iter()
        .flat_map(Value::entities)
        .copied()
        .filter(|&id| cx.scene.entity(id).is_some());
    Value::Entities(all.collect::<std::collections::BTreeSet<_>>().into_iter().collect())
}

/// Its argument. Nothing is logged.
#[query(alias = "debug_output")]
#[inline]
pub fn log(value: f32) -> f32 {
    value
}
