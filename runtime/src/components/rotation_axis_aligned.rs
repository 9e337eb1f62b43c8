use crate::prelude::*;

/// The entity faces only north, east, south or west.
#[derive(Debug, Json)]
#[json(component = "minecraft:rotation_axis_aligned")]
pub struct RotationAxisAligned;

impl Ticking for RotationAxisAligned {
    type State = ();

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let aligned = |yaw: f32| (yaw / 90.0).round() * 90.0;
        if cx.me.body.yaw != aligned(cx.me.body.yaw) || cx.nav.is_moving() {
            cx.later(move |live, me| {
                let body = &mut live[me].body;
                body.face(aligned(body.yaw));
            });
        }
        cx.next_tick()
    }
}
