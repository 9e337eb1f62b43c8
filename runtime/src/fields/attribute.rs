use crate::prelude::*;

/// A number that an entity carries, such as its health or speed.
#[derive(Debug, Json)]
#[json(shorthand = "value")]
pub struct Attribute {
    /// The starting amount; a range is drawn from once. Without it, the maximum.
    pub value: Option<Range>,
    /// The least it can fall to.
    pub min: Option<f32>,
    /// The most it can rise to.
    pub max: Option<f32>,
}

impl Attribute {
    /// Draws the starting amount, and gives the maximum. Each stands in for the other if left out.
    pub fn draw(&self, rng: &Rng) -> (Option<f32>, Option<f32>) {
        let whole =
            |range: Range| range.min >= 1.0 && range.min.fract() == 0.0 && range.max.fract() == 0.0;
        let value = self
            .value
            .map(|range| if whole(range) { range.sample(rng).round() } else { range.sample(rng) });
        let max = self.max.or(value);
        let bounded =
            |value: f32| value.min(max.unwrap_or(value)).max(self.min.unwrap_or(f32::MIN));
        (value.or(max).map(bounded), max)
    }
}
