use crate::prelude::*;

/// Holds out a flower to a mob that has `take_flower`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.offer_flower", unsimulated)]
pub struct OfferFlower {
    /// Seconds before it withdraws the offer.
    #[json(default = 20.0)]
    pub max_offer_flower_duration: f32,
    /// Chance per tick of starting, from 0 to 1.
    #[json(default = 0.000125)]
    pub chance_to_start: f32,
    /// Must pass for the goal to run.
    pub filters: Filter,
    /// Fastest turn of the head, in degrees per tick.
    #[json(default = 30.0)]
    pub max_head_rotation_y: f32,
    /// Fastest change of pitch, in degrees per tick.
    #[json(default = 30.0)]
    pub max_rotation_x: f32,
    /// How far it looks along each axis, in blocks.
    #[json(default = [6.0, 2.0, 6.0])]
    pub search_area: Vec3,
}
