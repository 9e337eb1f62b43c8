use crate::ai::{LEISURELY_TICKS, Stint, WorkShift};
use crate::prelude::*;

const LEVEL: &str = "composter_fill_level";
/// The level at which a composter holds bone meal. The one before turns into it by itself.
const READY: i32 = 8;
/// The odds that a seed raises the level.
const SEED_CHANCE: f32 = 0.3;
const SEEDS: [ItemId; 2] = [ItemId::WHEAT_SEEDS, ItemId::BEETROOT_SEEDS];

/// Turns spare seeds into bone meal at its composter.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.work_composter")]
pub struct WorkComposter {
    /// A stint at a job site.
    #[json(flatten)]
    pub shift: WorkShift,
    /// Most uses per stint.
    #[json(default = 1)]
    pub block_interaction_max: i32,
    /// Takes the bone meal out.
    #[json(default = true)]
    pub can_empty_composter: bool,
    /// Puts seeds in.
    #[json(default = true)]
    pub can_fill_composter: bool,
    /// Most items per use.
    #[json(default = 20)]
    pub items_per_use_max: i32,
    /// Items of each kind that it keeps.
    #[json(default = 10)]
    pub min_item_count: i32,
    /// Most ticks between uses.
    #[json(default = 200)]
    pub use_block_max: i32,
    /// Fewest ticks between uses.
    #[json(default = 100)]
    pub use_block_min: i32,
}

impl Goal for WorkComposter {
    type State = Stint;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const NEEDS: Status = Status::DWELLING;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(LEISURELY_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Stint> {
        let visit = self.shift.start(cx)?;
        let is_composter = cx.scene.terrain.block(visit.block).is(BlockId::COMPOSTER);
        cx.require(is_composter, "its job site is not a composter")?;
        Some(Stint::new(visit))
    }

    fn begin(&'static self, stint: &mut Stint, cx: &mut MobCx<'_>) {
        cx.go_beside(stint.visit.block, self.shift.speed_multiplier);
    }

    fn tick(&'static self, stint: &mut Stint, cx: &mut MobCx<'_>) -> Step {
        stint.tick(&self.shift, (self.use_block_min, self.use_block_max), cx, |stint, cx| {
            let composter = stint.visit.block;
            if i32::from(stint.chores_done) < self.block_interaction_max {
                cx.later(move |live, me| self.tend(live, me, composter));
            }
        })
    }
}

impl WorkComposter {
    fn tend(&self, live: &mut Live<'_>, me: EntityId, composter: IVec3) -> Option<()> {
        let (block, blocks) = (live.block(composter), live.registry.blocks);
        let mut level = blocks.int(block, LEVEL)?;
        if level == READY && self.can_empty_composter {
            live.set_block(composter, blocks.with(block, LEVEL, 0)?)?;
            live.give(me, ItemStack::new(ItemId::BONE_MEAL, 1));
            level = 0;
        }
        let mut uses_left = if self.can_fill_composter { self.items_per_use_max } else { 0 };
        let spent = SEEDS.map(|seed| {
            let carried = live[me].count_carried(|it| it.is(seed));
            let (spare, mut count) =
                (carried.saturating_sub(self.min_item_count.max(0) as u32), 0_u16);
            while uses_left > 0 && level < READY - 1 && u32::from(count) < spare {
                level += i32::from(live.rng(me).chance(SEED_CHANCE));
                (uses_left, count) = (uses_left - 1, count + 1);
            }
            (seed, count)
        });
        let filled = blocks.with(block, LEVEL, if level == READY - 1 { READY } else { level })?;
        if live.block(composter) != filled {
            live.set_block(composter, filled)?;
        }
        spent.into_iter().for_each(|(seed, count)| _ = live.use_carried(me, seed, count));
        Some(())
    }
}
