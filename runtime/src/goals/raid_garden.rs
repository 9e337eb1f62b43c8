use crate::ai::{BLOCK_SCAN_TICKS, BlockSearch, Stage, Visit};
use crate::prelude::*;

/// Nibbles crops until it is full.
///
/// A bite sets a crop back by one stage, picks ripe berries, and removes any other block. It needs `mobgriefing`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.raid_garden")]
pub struct RaidGarden {
    /// Where a mob looks for a block, and how it walks there.
    #[json(flatten)]
    pub search: BlockSearch,
    /// The crops it eats.
    pub blocks: &'static [BlockMatch],
    /// Seconds between bites.
    #[json(default = 2.0)]
    pub eat_delay: f32,
    /// Seconds for which it stays full.
    #[json(default = 100.0)]
    pub full_delay: f32,
    /// Seconds from arrival to the first bite.
    pub initial_eat_delay: f32,
    /// Bites that fill it; 0 or less is no limit.
    #[json(default = 6)]
    pub max_to_eat: i32,
}

impl Goal for RaidGarden {
    type State = Raid;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(4 * BLOCK_SCAN_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Raid> {
        Some(Raid { visit: self.next_crop(cx)?, bites: 0 })
    }

    fn begin(&'static self, raid: &mut Raid, cx: &mut MobCx<'_>) {
        self.search.approach(raid.visit.block, cx);
    }

    fn tick(&'static self, raid: &mut Raid, cx: &mut MobCx<'_>) -> Step {
        let at = raid.visit.block;
        if self.after_bite(cx.scene.terrain.block(at), cx.scene).is_none() {
            let Some(visit) = self.next_crop(cx) else { return Step::Done };
            self.search.approach(visit.block, cx);
            raid.visit = visit;
            return cx.check_back();
        }
        match raid.visit.advance(self.search.goal_radius, ticks(self.initial_eat_delay), cx) {
            Stage::Busy(step) => step,
            Stage::Arrived => Step::Continue,
            Stage::Failed => Step::Done,
            Stage::Stayed => {
                cx.later(move |live, me| self.bite(live, me, at));
                raid.visit.stay(ticks(self.eat_delay), cx);
                raid.bites = raid.bites.saturating_add(1);
                let is_full = raid.bites == self.max_to_eat;
                if is_full {
                    cx.rest(ticks(self.full_delay));
                }
                Step::while_(!is_full)
            }
        }
    }
}

/// A meal in a garden.
#[derive(Debug, State)]
pub struct Raid {
    visit: Visit,
    bites: i32,
}

impl RaidGarden {
    fn next_crop(&self, cx: &MobCx<'_>) -> Option<Visit> {
        let is_edible = |block| self.after_bite(block, cx.scene).is_some();
        cx.require_griefing(true)?;
        self.search.nearest(cx, is_edible, |_| true).map(Visit::to)
    }

    /// What a bite leaves of a block and what it picks, if the block is edible.
    fn after_bite(&self, block: BlockState, scene: &Scene) -> Option<(BlockState, Option<ItemId>)> {
        if !BlockMatch::any(self.blocks, block) {
            return None;
        }
        let blocks = scene.terrain.blocks();
        let at_stage = |stage: i32| blocks.with(block, "growth", stage);
        match blocks.int(block, "growth") {
            Some(stage) if block.is(BlockId::SWEET_BERRY_BUSH) => {
                Some((at_stage(1).filter(|_| stage > 1)?, Some(ItemId::SWEET_BERRIES)))
            }
            Some(stage @ 1..) => Some((at_stage(stage - 1)?, None)),
            _ if block.is(BlockId::CAVE_VINES_BODY_WITH_BERRIES)
                || block.is(BlockId::CAVE_VINES_HEAD_WITH_BERRIES) =>
            {
                Some((BlockId::CAVE_VINES.state(), Some(ItemId::GLOW_BERRIES)))
            }
            _ => Some((BlockState::AIR, None)),
        }
    }

    fn bite(&self, live: &mut Live<'_>, me: EntityId, at: IVec3) -> Option<()> {
        let (left, picked) = self.after_bite(live.terrain.block(at), live)?;
        live.work_block(me, at, left)?;
        live.play_sound(me, "eat");
        let berries = ItemStack::new(picked?, 1);
        if live[me].held().is_empty() {
            live.equip_for_keeps(me, Slot::MainHand, berries);
        } else {
            live.drop_item(live[me].center(), berries);
        }
        Some(())
    }
}
