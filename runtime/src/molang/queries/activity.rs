//! Queries about the goal that an entity is running.

use crate::prelude::*;

/// Whether it is roaring.
#[query]
#[inline]
pub fn is_roaring(this: &Entity) -> bool {
    this.activity.contains(Activity::ROARING)
}

/// Whether it is coming out of the ground.
#[query]
#[inline]
pub fn is_emerging(this: &Entity) -> bool {
    this.activity.contains(Activity::EMERGING)
}

/// Whether it is digging into the ground.
#[query]
#[inline]
pub fn is_digging(this: &Entity) -> bool {
    this.activity.contains(Activity::DIGGING)
}

/// Whether it is sniffing for a target.
#[query]
#[inline]
pub fn is_sniffing(this: &Entity) -> bool {
    this.activity.contains(Activity::SNIFFING)
}

/// Whether it is making a sonic boom.
#[query]
#[inline]
pub fn is_sonic_boom(this: &Entity) -> bool {
    this.activity.contains(Activity::BOOMING)
}
