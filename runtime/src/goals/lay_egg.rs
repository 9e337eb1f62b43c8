use crate::ai::{BLOCK_SCAN_TICKS, BlockSearch, Material, Stage, Visit};
use crate::prelude::*;

/// Walks to a suitable block and lays on it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.lay_egg")]
pub struct LayEgg {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// May lay from underneath, as in water.
    pub allow_laying_from_below: bool,
    /// The block laid.
    #[json(default = "minecraft:turtle_egg")]
    pub egg_type: BlockState,
    /// Played as it lays.
    #[json(default = "lay_egg")]
    pub lay_egg_sound: &'static str,
    /// Seconds that laying takes.
    #[json(default = 10.0)]
    pub lay_seconds: f32,
    /// Fired once it has laid.
    pub on_lay: Trigger,
    /// What it lays on.
    #[json(default = ["minecraft:sand"])]
    pub target_blocks: &'static [BlockMatch],
    /// What may be above that block.
    #[json(default = ["air"])]
    pub target_materials_above_block: &'static [Material],
    /// Shows the digging animation.
    #[json(default = true)]
    pub use_default_animation: bool,
}

impl Goal for LayEgg {
    type State = Visit;
    const CONTROLS: Controls = Controls::MOVE;
    const SHOWS: Activity = Activity::LAYING_EGG;
    const PACED: bool = true;

    fn shows(&self) -> Activity {
        if self.use_default_animation { Self::SHOWS } else { Activity::empty() }
    }

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(BLOCK_SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Visit> {
        let is_ground = |block| BlockMatch::any(self.target_blocks, block);
        let ground = self
            .search
            .nearest(cx, is_ground, |at| self.has_room(&cx.scene.terrain, at + IVec3::Y))?;
        Some(Visit::to(ground + IVec3::Y))
    }

    fn begin(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) {
        self.search.approach(visit.block, cx);
    }

    fn tick(&'static self, visit: &mut Visit, cx: &mut MobCx<'_>) -> Step {
        let nest = visit.block;
        match visit.advance(self.search.goal_radius, ticks(self.lay_seconds), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => Step::while_(
                self.allow_laying_from_below || cx.me.position().y > f64::from(nest.y) - 0.6,
            ),
            Stage::Failed => Step::Done,
            Stage::Stayed => {
                cx.later(move |live, me| self.lay(live, me, nest));
                cx.rest(BLOCK_SCAN_TICKS);
                Step::Done
            }
        }
    }
}

impl LayEgg {
    fn has_room(&self, terrain: &Terrain, nest: IVec3) -> bool {
        let traits = terrain.traits(nest);
        !traits.collides()
            && self.target_materials_above_block.iter().any(|it| it.fills(traits.flags))
    }

    fn lay(&self, live: &mut Live<'_>, me: EntityId, nest: IVec3) -> Option<bool> {
        let ground = live.terrain.block(nest - IVec3::Y);
        if !self.has_room(&live.terrain, nest) || !BlockMatch::any(self.target_blocks, ground) {
            return None;
        }
        let count = *live.rng(me).pick(&["one_egg", "two_egg", "three_egg", "four_egg"])?;
        let clutch = live.terrain.blocks().with(self.egg_type, "turtle_egg_count", count);
        live.work_block(me, nest, clutch.unwrap_or(self.egg_type))?;
        live.play_sound(me, self.lay_egg_sound);
        Some(live.trigger(me, &self.on_lay, &Occasion::at_block(nest)))
    }
}
