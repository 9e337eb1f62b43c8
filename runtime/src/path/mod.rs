//! Pathfinding.

use crate::prelude::*;

pub(crate) fn search_requested(_live: &mut Live<'_>, _slots: impl Iterator<Item = u32>) {}
