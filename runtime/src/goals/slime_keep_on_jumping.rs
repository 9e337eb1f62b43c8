use crate::prelude::*;

/// It aims this many blocks ahead, which is farther than it hops.
const LOOK_AHEAD: f32 = 16.0;

/// Hops forward without end.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.slime_keep_on_jumping")]
pub struct SlimeKeepOnJumping {
    /// Scales the mob's movement speed.
    #[json(default = 1.0)]
    pub speed_multiplier: f32,
}

impl Goal for SlimeKeepOnJumping {
    type State = ();
    const CONTROLS: Controls = Controls::MOVE;

    fn start(&'static self, _: &mut MobCx<'_>) -> Option<()> {
        Some(())
    }

    fn tick(&'static self, _: &mut (), cx: &mut MobCx<'_>) -> Step {
        cx.nav.move_toward(cx.point_ahead(LOOK_AHEAD), self.speed_multiplier);
        cx.check_back()
    }
}
