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
