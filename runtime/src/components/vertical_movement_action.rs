use crate::prelude::*;

/// A rider's jump key moves the mount up or down.
#[derive(Debug, Json)]
#[json(component = "minecraft:vertical_movement_action")]
pub struct VerticalMovementAction {
    /// Blocks per tick; negative is down.
    #[json(default = 0.5)]
    pub vertical_velocity: f32,
}

impl Ticking for VerticalMovementAction {
    type State = ();
    const NEEDS: Status = Status::HAS_RIDER;

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        if cx.player_driver().is_some_and(|it| it.is(Status::JUMPING)) {
            cx.nav.impulse(Vec3::Y * (self.vertical_velocity - cx.me.body.velocity.y));
        }
        cx.next_tick()
    }
}
