use crate::ai::REACTION_TICKS;
use crate::prelude::*;

/// Lingers by a note block that it has heard.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.stay_near_noteblock")]
pub struct StayNearNoteblock {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed: f32,
    /// Seconds for which a note keeps its interest.
    #[json(default = 30.0)]
    pub listen_time: f32,
    /// Sets off when farther than this, in blocks.
    #[json(default = 10.0)]
    pub start_distance: f32,
    /// Halts this near, in blocks.
    #[json(default = 2.0)]
    pub stop_distance: f32,
}

impl Goal for StayNearNoteblock {
    /// The top of the note block.
    type State = DVec3;
    const CONTROLS: Controls = Controls::MOVE;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<DVec3> {
        let block = cx.scene.liked_note_block(cx.me, self.listen_time);
        let top = floor_of(cx.found(block, "it has heard no note lately")? + IVec3::Y);
        cx.require_free()?;
        let radius = self.start_distance;
        cx.require(!cx.me.is_within(radius, top), || {
            format!("it is within start_distance, {radius}")
        })?;
        Some(top)
    }

    fn begin(&'static self, top: &mut DVec3, cx: &mut MobCx<'_>) {
        cx.nav.go_to(*top, self.speed, self.stop_distance);
        cx.rest(TICKS_PER_SECOND);
    }

    fn tick(&'static self, _: &mut DVec3, cx: &mut MobCx<'_>) -> Step {
        match cx.scene.liked_note_block(cx.me, self.listen_time) {
            Some(_) => cx.until_there(),
            None => Step::Done,
        }
    }
}
