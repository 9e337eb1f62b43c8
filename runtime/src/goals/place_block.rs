use crate::ai::block_beside;
use crate::prelude::*;

/// Sets a block down nearby.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.place_block")]
pub struct PlaceBlock {
    /// Must pass for it to try.
    pub can_place: Filter,
    /// Fired once the block is down.
    pub on_place: Trigger,
    /// Which carried blocks it sets down; empty means any.
    pub placeable_carried_blocks: &'static [BlockMatch],
    /// Blocks made from nothing, instead of the carried one.
    pub randomly_placeable_blocks: &'static [PlaceableBlock],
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

/// One block that may be placed.
#[derive(Debug, Json)]
pub struct PlaceableBlock {
    /// The block.
    #[json(required)]
    pub block: BlockState,
    /// Must pass for it to be drawn.
    #[json(alias = "filters")]
    pub filter: Filter,
    /// Its relative odds.
    #[json(default = 1, min = 0)]
    pub weight: i32,
}

impl Goal for PlaceBlock {
    type State = ();
    const CONTROLS: Controls = Controls::empty();
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.rng.ticks_until(self.chance)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        cx.require_griefing(self.affected_by_griefing_rule)?;
        let is_carried = self.randomly_placeable_blocks.is_empty();
        let block = if is_carried {
            cx.found(self.carried(cx), "it holds no block that it may place")?
        } else {
            cx.found(self.drawn(cx), "none of its randomly_placeable_blocks can be drawn")?
        };
        let place = block_beside(cx, self.xz_range, self.y_range);
        cx.require(
            has_room(&cx.scene.terrain, place),
            "the place that it tried is not air on a block",
        )?;
        cx.require_passing(self.can_place)?;
        cx.require(!is_occupied(cx, place, is_carried), "someone is in the place that it tried")?;
        cx.later(move |live, me| {
            if has_room(&live.terrain, place) && live.work_block(me, place, block).is_some() {
                if is_carried {
                    live.take_one(me, Slot::MainHand);
                }
                live.trigger(me, &self.on_place, &Occasion::at_block(place));
            }
        });
        Some(())
    }

    fn tick(&'static self, (): &mut (), _: &mut MobCx<'_>) -> Step {
        Step::Done
    }
}

impl PlaceBlock {
    fn carried(&self, cx: &MobCx<'_>) -> Option<BlockState> {
        let held = Some(cx.me.held()).filter(|stack| !stack.is_empty())?;
        let block =
            cx.scene.terrain.blocks().find(cx.scene.registry.items.get(held.id).name)?.id.state();
        let allowed = self.placeable_carried_blocks;
        (allowed.is_empty() || BlockMatch::any(allowed, block)).then_some(block)
    }

    fn drawn(&self, cx: &MobCx<'_>) -> Option<BlockState> {
        let choices = self.randomly_placeable_blocks.iter().filter(|it| cx.passes(it.filter));
        Some(cx.rng.pick_weighted(choices, |it| it.weight as u32)?.block)
    }
}

fn has_room(terrain: &Terrain, place: IVec3) -> bool {
    terrain.block(place).is_air() && terrain.traits(place - IVec3::Y).collides()
}

/// A mob may make a block where it stands, as one that turns to stone does.
fn is_occupied(cx: &MobCx<'_>, place: IVec3, counts_self: bool) -> bool {
    let cube = Bounds::standing(floor_of(place), Vec2::ONE);
    let radius = 3.0 + cx.scene.entities.body_margin();
    let fills =
        |it: &Entity| (counts_self || it.id != cx.me.id) && cube.overlaps(&it.body.bounds());
    cx.scene.entities.nearest(floor_of(place), radius, Class::LIVING, fills).is_some()
}
