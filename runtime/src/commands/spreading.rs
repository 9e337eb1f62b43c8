//! The `spreadplayers` command.

use mobkiln_command::commands::Spread;

use super::{CommandError, Origin, Outcome, Reply, Run};
use crate::prelude::*;

/// How many places are tried for each target before the command gives up.
const MAX_ATTEMPTS: u32 = 64;
/// The steps that one try counts as, since it may have to fetch a column from the host.
const STEPS_PER_ATTEMPT: usize = 1024;

impl Run for Spread {
    fn run(&self, live: &mut Live<'_>, origin: &Origin) -> Outcome {
        let (targets, center) = (live.targets(&self.targets, origin)?, origin.point(self.center));
        let mut places = Vec::new();
        for _ in &targets {
            places.push(free_place(live, self, center, &places)?);
        }
        let moved = targets.into_iter().zip(places).filter(|&(id, place)| live.teleport(id, place));
        Ok(Reply::Entities(moved.count()))
    }
}

fn free_place(
    live: &mut Live<'_>,
    spread: &Spread,
    center: DVec3,
    taken: &[DVec3],
) -> Outcome<DVec3> {
    for _ in 0..MAX_ATTEMPTS {
        live.spend(STEPS_PER_ATTEMPT + taken.len())?;
        let offset = || f64::from(live.rng.between(-1.0, 1.0)) * spread.range;
        let spot =
            (center + DVec3::new(offset(), 0.0, offset())).floor() + DVec3::new(0.5, 0.0, 0.5);
        let is_crowded =
            taken.iter().any(|other| other.with_y(spot.y).distance(spot) < spread.spacing);
        if !is_crowded
            && spot.abs().max_element() < WORLD_LIMIT
            && let Some(y) = highest_floor(live, block_of(spot), spread.has_ceiling)
        {
            return Ok(spot.with_y(y.into()));
        }
    }
    Err(CommandError::Refused("there is no room to spread the targets"))
}

/// The height of the highest place to stand in a column, unless a fluid lies above it.
fn highest_floor(live: &mut Live<'_>, column: IVec3, has_ceiling: bool) -> Option<i32> {
    let heights = live.world.heights();
    let top = if has_ceiling { column.y.min(heights.end - 1) } else { heights.end - 1 };
    let mut headroom = if has_ceiling { 0 } else { 2 };
    for y in (heights.start..=top).rev() {
        let block = live.block(column.with_y(y));
        let traits = live.registry.blocks.traits(block);
        if traits.flags.intersects(BlockFlags::FLUID) {
            return None;
        } else if live.terrain.boxes(column.with_y(y)).is_empty() {
            headroom += 1;
        } else if std::mem::take(&mut headroom) >= 2 {
            return Some(y + 1);
        }
    }
    None
}
