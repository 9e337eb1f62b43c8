use crate::ai::{Lure, REACTION_TICKS, Temptation};
use crate::prelude::*;

/// Drifts straight toward a player holding one of `items`.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.float_tempt")]
pub struct FloatTempt {
    /// What draws a mob to a player.
    #[json(flatten)]
    pub lure: Lure,
}

impl Goal for FloatTempt {
    type State = Temptation;
    const CONTROLS: Controls = Controls::MOVE.union(Controls::LOOK);
    const SHOWS: Activity = Activity::TEMPTED;
    const PACED: bool = true;

    fn delay(&'static self, cx: &MobCx<'_>) -> u32 {
        cx.until_my_turn(REACTION_TICKS)
    }

    fn start(&'static self, cx: &mut MobCx<'_>) -> Option<Temptation> {
        self.lure.start(cx)
    }

    fn tick(&'static self, state: &mut Temptation, cx: &mut MobCx<'_>) -> Step {
        let Some((player, gap)) = self.lure.keep(state, cx) else { return Step::Done };
        let height = if self.lure.can_tempt_vertically { player } else { cx.me }.position().y;
        let point = player.position().with_y(height);
        if cx.me.is_within(gap, point) {
            cx.nav.stop();
        } else {
            cx.nav.move_toward(point, self.lure.speed_multiplier);
        }
        Step::Continue
    }

    fn stop(&'static self, state: Temptation, cx: &mut MobCx<'_>) {
        self.lure.stop(&state, cx);
    }
}
