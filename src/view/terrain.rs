//! The blocks that the page has not seen yet.

use std::collections::BTreeMap;

use mobkiln_runtime::BlockState;
use mobkiln_runtime::world::{BlockFlags, Blocks};
use serde_json::{Value, json};

use crate::scenario::Session;

/// How many columns one answer holds. The page asks again for the rest, and ticks run in between.
const MAX_COLUMNS: usize = 128;

/// The columns edited after the revision `since`, as seen from a height.
pub(super) fn changes(session: &Session, since: u64, eye_y: i32) -> Value {
    let (world, blocks) = (&session.world, session.sim.registry.blocks);
    let mut edits = world.edited_since(since);
    edits.truncate(MAX_COLUMNS);
    let mut palette = BTreeMap::new();
    let columns = Vec::from_iter(edits.iter().map(|&(_, column)| {
        let strips = Vec::from_iter(world.overhead(column, eye_y).into_iter().map(|strip| {
            palette.entry(strip.block.0).or_insert_with(|| look(blocks, strip.block));
            (strip.x, strip.y, strip.z, strip.length, strip.block.0)
        }));
        json!({"x": column.x, "z": column.y, "strips": strips})
    }));
    let revision = edits.last().map_or(world.revision(), |&(revision, _)| revision);
    json!({"revision": revision, "columns": columns, "palette": palette})
}

fn look(blocks: Blocks, block: BlockState) -> Value {
    let traits = blocks.traits(block);
    let shape = match traits {
        _ if traits.is(BlockFlags::JOINS | BlockFlags::GATE | BlockFlags::DOOR) => "post",
        _ if traits.is(BlockFlags::FLUID) || traits.top_sixteenths >= 8 => "cube",
        _ if traits.collides() => "part",
        _ => "speck",
    };
    json!({"name": blocks.name(block), "shape": shape})
}
