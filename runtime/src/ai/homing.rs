//! Where a mob's home is, and how far it may stray.

use crate::components::{Home, HomeRestriction};
use crate::prelude::*;

/// A mob's home and how many blocks it may stray from it, if it is tied there.
pub(crate) fn home_bounds(me: &Entity) -> Option<(DVec3, f32)> {
    let home = me.get::<Home>().filter(|it| it.restriction_type != HomeRestriction::None)?;
    let center = floor_of(me.extra.home.filter(|_| home.restriction_radius > 0)?);
    Some((center, home.restriction_radius as f32))
}

/// Whether a spot is within the bounds of a mob's home, or at least nearer to it.
pub(crate) fn keeps_near_home(me: &Entity, spot: DVec3) -> bool {
    home_bounds(me).is_none_or(|(home, radius)| {
        spot.distance_squared(home) as f32 <= me.distance_squared(home).max(radius * radius)
    })
}
