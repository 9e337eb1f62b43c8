use crate::ai::{Delivery, REACTION_TICKS};
use crate::prelude::*;

/// Throws what it carries at a note block that it has heard.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.go_and_give_items_to_noteblock")]
pub struct GoAndGiveItemsToNoteblock {
    /// How a mob hands over what it has collected.
    #[json(flatten)]
    pub delivery: Delivery,
    /// Throws from this far, in blocks.
    #[json(default = 3.0)]
    pub reach_block_distance: f32,
    /// Seconds for which a note keeps its interest.
    #[json(default = 30.0)]
    pub listen_time: f32,
}

impl Goal for GoAndGiveItemsToNoteblock {
    type State = ();
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<()> {
        cx.found(
            cx.scene.liked_note_block(cx.me, self.listen_time),
            "it has heard no note lately",
        )?;
        Delivery::require_load(cx)
    }

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Step {
        let Some(block) = cx.scene.liked_note_block(cx.me, self.listen_time) else {
            return Step::Done;
        };
        self.delivery.bring(center_of(block + IVec3::Y), self.reach_block_distance, cx)
    }
}
