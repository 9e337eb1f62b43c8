use crate::prelude::*;
use crate::vehicles::steer_by_keys;

/// A rider steers the mount in three dimensions by looking.
#[derive(Debug, Json)]
#[json(component = "minecraft:free_camera_controlled")]
pub struct FreeCameraControlled {
    /// Scales sideways speed.
    #[json(default = 0.4)]
    pub strafe_speed_modifier: f32,
    /// Scales speed in reverse.
    #[json(default = 0.5)]
    pub backwards_movement_modifier: f32,
}

impl Ticking for FreeCameraControlled {
    type State = ();
    const NEEDS: Status = Status::HAS_RIDER;

    fn tick(&'static self, (): &mut (), cx: &mut MobCx<'_>) -> Tick {
        let scales = (self.backwards_movement_modifier, self.strafe_speed_modifier);
        if let Some(rider) = cx.player_driver() {
            steer_by_keys(rider, rider.body.look_direction(), scales, cx);
        }
        cx.next_tick()
    }
}

impl Component for FreeCameraControlled {
    fn remove(&'static self, live: &mut Live<'_>, me: EntityId) {
        live.mind_mut(me).nav.stop_driving();
    }
}
