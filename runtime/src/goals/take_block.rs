use crate::ai::block_beside;
use crate::prelude::*;

/// Picks up a nearby block and carries it.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.take_block")]
pub struct TakeBlock {
    /// What it may take; empty means anything.
    pub blocks: &'static [BlockMatch],
    /// Must pass for it to try.
    pub can_take: Filter,
    /// Fired once it has the block.
    pub on_take: Trigger,
    /// Takes only blocks that it can see.
    #[json(default = true)]
    pub requires_line_of_sight: bool,
    /// Does nothing while the `mobgriefing` rule is off.
    #[json(default = true)]
    pub affected_by_griefing_rule: bool,
    /// Chance per tick of trying, from 0 to 1.
    #[json(default = 1.0)]
    pub chance: f32,
    /// Sideways offsets from the mob that it tries, in blocks.
    #[json(default = [-2, 2])]
    pub xz_range: IntRange,
    /// Heights above the mob's feet that it tries, in blocks.
    #[json(default = [0, 3])]
    pub y_range: IntRange,
}

impl Goal for TakeBlock {
    type State = ();
    const CONTROLS: Controls = Controls::empty();
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.chance)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        cx.require_griefing(self.affected_by_griefing_rule)?;
        cx.require(cx.me.held().is_empty(), "its hand is full")?;
        let (terrain, place) = (&cx.scene.terrain, block_beside(cx, self.xz_range, self.y_range));
        let block = terrain.block(place);
        let is_loose = || {
            !terrain.traits(place).is(BlockFlags::AIR | BlockFlags::FLUID)
                && terrain.is_loaded(place)
        };
        let is_wanted =
            if self.blocks.is_empty() { is_loose() } else { BlockMatch::any(self.blocks, block) };
        let is_hidden =
            || terrain.cast(cx.me.eyes(), center_of(place)).is_some_and(|hit| hit.pos != place);
        cx.require(is_wanted, "the block that it tried is not one that it takes")?;
        cx.require_passing(self.can_take)?;
        cx.require(!(self.requires_line_of_sight && is_hidden()), "the block is out of sight")?;
        let item = cx.scene.registry.items.find(terrain.blocks().name(block));
        let item = cx.found(item, "the block has no item to be carried as")?.id;
        cx.later(move |live, me| {
            if live.terrain.block(place) == block
                && live[me].held().is_empty()
                && live.work_block(me, place, BlockState::AIR).is_some()
            {
                live.equip_for_keeps(me, Slot::MainHand, ItemStack::new(item, 1));
                live.trigger(me, &self.on_take, &Occasion::at_block(place));
            }
        });
        Some(())
    }

    fn tick(&'static self, (): &mut (), _: &mut MobCx<'_>) -> Step {
        Step::Done
    }
}
