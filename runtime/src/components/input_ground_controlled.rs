use crate::prelude::*;
use crate::vehicles::steer_by_keys;

/// The shares of its speed that a mount has backward and sideways.
const BACK_AND_SIDE_SCALES: (f32, f32) = (0.25, 0.5);

/// A rider steers the mount over the ground with the movement keys.
#[derive(Debug, Json)]
#[json(component = "minecraft:input_ground_controlled")]
pub struct InputGroundControlled;

impl Ticking for InputGroundControlled {
    type State = ();
    const NEEDS: Status = Status::HAS_RIDER;

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        if let Some(rider) = cx.player_driver() {
            steer_by_keys(rider, direction_of(rider.body.head_yaw()), BACK_AND_SIDE_SCALES, cx);
        }
        cx.next_tick()
    }
}

impl Component for InputGroundControlled {
    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live.mind_mut(me).nav.stop_driving();
    }
}
