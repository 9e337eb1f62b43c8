use crate::ai::{BLOCK_SCAN_TICKS, nearest_block};
use crate::prelude::*;

const BUILT_IN_RANGE: i32 = 16;
/// How near the end of its way counts as being there, in blocks.
const ARRIVAL_RADIUS: f32 = 2.0;

/// Leads the way to sunken treasure.
/// It needs a bribe; see `minecraft:bribeable`.
///
/// # Differences from Bedrock
/// Structures are the host's to know. Where it names none, the treasure is the nearest chest with
/// water on top.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.find_underwater_treasure")]
pub struct FindUnderwaterTreasure {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
    /// How far it looks for a chest, in blocks; 0 means the built-in 16.
    pub search_range: i32,
    /// How many blocks of the way it leads for one bribe.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}

impl Goal for FindUnderwaterTreasure {
    /// Where it stops leading.
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const NEEDS: Status = Status::BRIBED;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(BLOCK_SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        cx.require_any(Status::IN_WATER)?;
        cx.require_free()?;
        let treasure = cx.me.extra.treasure.or_else(|| self.sunken_chest(cx));
        let Some(treasure) = cx.found(treasure, "it knows of no treasure") else {
            cx.set_status(Status::BRIBED, false);
            return None;
        };
        let (here, above) = (cx.me.position(), floor_of(treasure) + DVec3::Y);
        let way = above - here;
        // Short of the treasure it keeps its depth, since the straight line may run under the seabed.
        Some(match f64::from(self.stop_distance.max(0.0)) {
            limit if way.length() <= limit => above,
            limit => here + way.with_y(0.0).clamp_length_max(limit),
        })
    }

    fn begin(&'static self, end: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*end, self.speed_multiplier, ARRIVAL_RADIUS.min(self.stop_distance / 2.0));
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        if !cx.nav.is_moving() {
            cx.set_status(Status::BRIBED, false);
        }
        cx.until_there()
    }
}

impl FindUnderwaterTreasure {
    fn sunken_chest(&self, cx: &MobCx<'_>) -> Option<IVec3> {
        let range = if self.search_range > 0 { self.search_range } else { BUILT_IN_RANGE };
        let is_sunken = |at| cx.scene.terrain.traits(at + IVec3::Y).is(BlockFlags::WATER);
        nearest_block(cx, range, range, |block| block.is(BlockId::CHEST), is_sunken)
    }
}
