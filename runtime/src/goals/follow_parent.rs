use crate::ai::SCAN_TICKS;
use crate::components::IsBaby;
use crate::prelude::*;

const NOTICE_AREA: Vec3 = Vec3::new(8.0, 4.0, 8.0);
const STOP_DISTANCE: f32 = 3.0;
const LOST_DISTANCE: f32 = 16.0;
/// Only an event can turn an adult into a baby, which it then notices within this many ticks.
const ADULT_CHECK_TICKS: u32 = 100;

/// As a baby, stays near an adult of its type: one within 8 blocks, until 3 blocks away.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.follow_parent")]
pub struct FollowParent {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}

impl Goal for FollowParent {
    type State = EntityId;
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<EntityId> {
        if !cx.me.has::<IsBaby>() {
            cx.rest(cx.until_my_turn(ADULT_CHECK_TICKS));
            return cx.found(None, "it is not a baby");
        }
        cx.rest(cx.until_my_turn(SCAN_TICKS));
        let is_adult = |it: &Entity| cx.me.is_kin(it) && !it.has::<IsBaby>();
        let parent = cx.nearest_in_box(NOTICE_AREA, Class::LIVING, is_adult);
        let parent = cx
            .found(parent, || format!("no adult of its type is within {} blocks", NOTICE_AREA.x))?;
        cx.require_beyond(parent, "the gap that it keeps", STOP_DISTANCE)?;
        cx.require_not(Status::SITTING)?;
        Some(parent.id)
    }

    fn tick(&'static self, parent: &mut EntityId, cx: &mut MobCx<'_>) -> Step {
        let is_ahead =
            |it: &Entity| cx.is_near(it, LOST_DISTANCE) && !cx.is_near(it, STOP_DISTANCE);
        if !cx.me.has::<IsBaby>() || !cx.entity(*parent).is_some_and(is_ahead) {
            return Step::Done;
        }
        cx.nav.follow(*parent, self.speed_multiplier, STOP_DISTANCE - 0.5);
        cx.check_back()
    }
}
