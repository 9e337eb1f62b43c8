use crate::prelude::*;

/// The body turns to wherever the head looks, as fast as it can turn.
#[derive(Debug, Json)]
#[json(component = "minecraft:body_rotation_always_follows_head")]
pub struct BodyRotationAlwaysFollowsHead;

impl Ticking for BodyRotationAlwaysFollowsHead {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let body = &cx.me.body;
        if wrap_degrees(body.head_yaw() - body.yaw).abs() > 1.0
            && !cx.me.has::<super::BodyRotationBlocked>()
        {
            cx.face_along(body.gaze);
        }
        cx.next_tick()
    }
}
