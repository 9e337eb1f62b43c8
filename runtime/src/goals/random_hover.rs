use crate::ai::{ARRIVAL_RADIUS, MAX_REACH, Wander};
use crate::prelude::*;

/// How many blocks down a mob looks for the ground. From higher up it descends in stages.
const DEEPEST_LOOK: i32 = 16;

/// Flits about a little above the ground.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.random_hover")]
pub struct RandomHover {
    /// How often a mob roams, and how far.
    #[json(flatten)]
    pub wander: Wander,
    /// Height kept over the ground, in blocks.
    pub hover_height: IntRange,
    /// Blocks added to the destination's height.
    pub y_offset: f32,
}

impl Goal for RandomHover {
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        self.wander.delay(cx)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        self.wander.pick_in_volume(cx, |cx, block| self.spot_over(block, cx))
    }

    fn begin(&'static self, spot: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*spot, self.wander.speed_multiplier, ARRIVAL_RADIUS);
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        cx.until_there()
    }
}

impl RandomHover {
    /// A spot at hovering height over the ground that lies under a block.
    fn spot_over(&self, block: IVec3, cx: &MobCx<'_>) -> Option<DVec3> {
        let shift = (self.y_offset as i32).clamp(-MAX_REACH, MAX_REACH);
        let (block, height) =
            (block + IVec3::Y * shift, self.hover_height.sample(cx.rng).clamp(0, MAX_REACH));
        if self.hover_height.max <= 0 {
            return cx.scene.spot_at(cx.me, block);
        }
        let mut cursor = cx.scene.terrain.cursor(block);
        let is_ground = |depth: &i32| {
            cursor.traits(block - IVec3::Y * *depth).is(BlockFlags::COLLIDES | BlockFlags::FLUID)
        };
        let depth = (0..DEEPEST_LOOK).find(is_ground).unwrap_or(DEEPEST_LOOK);
        cx.scene.spot_at(cx.me, block + IVec3::Y * (height + 1 - depth))
    }
}
